// What the build wrote into index.html: the options, and each file's address and size.
export const plan = JSON.parse(document.getElementById("carrom-plan").textContent);

export const address = (file) => new URL(file.url, document.baseURI).href;
