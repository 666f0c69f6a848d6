// The public HTTP API. Paths are relative, so the pages also work under a prefix.
import { t } from "./language.js";
import { load, save } from "./storage.js";

export class ApiError extends Error {
  constructor(status, { code, detail }) {
    // A page that has a text for any other error never shows the service's own.
    super(t.has(`error.${code}`) ? t(`error.${code}`) : t.has("error.other") ? t("error.other") : detail);
    Object.assign(this, { status, code, detail });
  }

  get mayPass() {
    return this.status === 0 || this.status >= 500;
  }
}

export async function api(method, path, { json, body, token, key, asText } = {}) {
  const headers = {};
  if (json) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  if (load("api-key")) headers["X-API-Key"] = load("api-key");
  if (key) headers["Idempotency-Key"] = key;
  let response, reply;
  try {
    const signal = AbortSignal.timeout(8000);
    response = await fetch(path, { method, headers, signal, body: json ? JSON.stringify(json) : body });
    reply = await (response.ok && asText ? response.text() : response.json());
  } catch {
    throw new ApiError(0, { code: "offline" });
  }
  if (reply.code === "api_key_needed") {
    if (load("api-key") === (headers["X-API-Key"] ?? null)) save("api-key", prompt(t("error.api_key_needed"))?.trim() || null);
    if (load("api-key") && load("api-key") !== headers["X-API-Key"]) return api(method, path, { json, body, token, key, asText });
  }
  if (!response.ok) throw new ApiError(response.status, reply);
  return reply;
}

// Sends again while the connection is down; the key makes sure that it happens once.
export async function once(path, options) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(16, "-");
  for (let tries = 1; ; tries++) {
    try {
      return await api("POST", path, { ...options, key });
    } catch (error) {
      if (!error.mayPass || tries === 20) throw error;
      await new Promise((resolve) => setTimeout(resolve, 700));
    }
  }
}
