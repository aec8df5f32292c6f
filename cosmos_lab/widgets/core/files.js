// Files to and from the student's own computer. Neither needs the server.

/**
 * @param {string} name
 * @param {BlobPart} text
 * @param {string} type
 */
export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/**
 * @param {string} accept
 * @returns {Promise<File | undefined>}
 */
export function chooseFile(accept) {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.onchange = () => resolve(input.files?.[0]);
    input.click();
  });
}

/**
 * `File.text()` knows only UTF-8, and Notepad can save UTF-16. A FileReader heeds the mark.
 * @param {File} file
 * @returns {Promise<string>} empty if the file cannot be read
 */
export function readText(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
}

/**
 * @param {Blob} blob
 * @param {string} name
 * @returns {Promise<string>}
 */
export function base64(blob, name) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${name} cannot be read. Choose the files again.`));
    reader.readAsDataURL(blob);
  });
}
