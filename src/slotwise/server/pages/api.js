import { byId } from "./dom.js";

let key = null;

export async function post(path, body) {
  for (;;) {
    const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => {
      throw new Error("The server does not answer.");
    });
    if (response.ok) return response;
    if (response.status === 401 && (await askForKey())) continue;
    const { detail } = await response.json().catch(() => ({ detail: `The server answered ${response.status}.` }));
    throw Object.assign(new Error(detail.replace(/^corrections\.\d+: /, "")), { status: response.status });
  }
}

async function askForKey() {
  const dialog = byId("key-dialog");
  byId("key-hint").textContent = key ? "That was not the key." : "This page keeps it until you close or reload it.";
  dialog.returnValue = byId("key").value = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  key = dialog.returnValue ? byId("key").value : null;
  return key !== null;
}
