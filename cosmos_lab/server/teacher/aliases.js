// A star's name for each student, while their own are hidden.

const STARS = `Achernar Acrux Adhara Albireo Alcor Alcyone Aldebaran Algol Alioth Alkaid Almach
  Alnilam Alphard Altair Antares Arcturus Bellatrix Betelgeuse Canopus Capella Castor Deneb Denebola
  Dubhe Electra Elnath Fomalhaut Hadar Hamal Kochab Maia Markab Merak Mimosa Mintaka Mirfak Mizar
  Polaris Pollux Procyon Regulus Rigel Saiph Shaula Sirius Spica Thuban Vega`.split(/\s+/);

/** @type {Map<string, string>} */
const given = new Map();
/** @type {string[]} */
let unused = [];

/**
 * At random, so that neither it nor its place in a list says who it is.
 * @param {string} student
 */
export function aliasOf(student) {
  if (!given.has(student)) {
    const round = Math.floor(given.size / STARS.length);
    if (!unused.length) unused = STARS.map((star) => (round ? `${star} ${round + 1}` : star));
    given.set(student, unused.splice(Math.floor(Math.random() * unused.length), 1)[0]);
  }
  return given.get(student) ?? "";
}
