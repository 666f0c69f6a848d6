// A typed client, generated from the service's own description. In this folder:
//   npm install
//   npm run generate http://127.0.0.1:8000/openapi.json
//   npm start http://127.0.0.1:8000
import { strike, validate } from "./client";
import { client } from "./client/client.gen";

client.setConfig({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

const task = "Typische Tiere in Afrika";
const words = ["Löwin", "Zebra", "Bohrmaschine"];

const validity = await validate({ body: { task, words }, throwOnError: true });
const strikes = await strike({ body: { task, read: "Löwe", words }, throwOnError: true });
for (const [place, { word, verdict }] of validity.data.results.entries()) {
  const result = strikes.data.results[place];
  console.log(`${word}: ${verdict}${result.strike ? `, struck. ${result.explanation}` : ""}`);
}

// Without throwOnError, a refusal is a typed problem with a stable code.
const { error } = await validate({ body: { task_id: "no-such-task", words } });
console.log(error?.code);
