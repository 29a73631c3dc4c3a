// Shows openapi.json as a page, with nothing loaded from elsewhere.
import { byId, element } from "./dom.js";

const api = await (await fetch("openapi.json")).json();
const nameOf = (schema) => schema.$ref.split("/").at(-1);

function typeOf(schema) {
  if (schema.$ref) return nameOf(schema);
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" | ");
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.items) return `[${typeOf(schema.items)}]`;
  if (schema.properties) return `{${Object.keys(schema.properties).join(", ")}}`;
  if (typeof schema.additionalProperties === "object") return `{name: ${typeOf(schema.additionalProperties)}}`;
  return schema.type ?? "any";
}

const row = (name, meaning, type) =>
  element("div", "row", element("code", "", name), element("div", "", meaning, element("p", "hint", type)));
const titled = (title, rows) => (rows.length ? [element("h3", "", title), ...rows] : []);
const folded = (heading, ...parts) => element("details", "card", element("summary", "", ...heading), ...parts);
const typed = (schema, required) => typeOf(schema) + (required ? ", required" : "");

function fields({ properties = {}, required = [] }) {
  return Object.entries(properties).map(([name, one]) => row(name, one.description, typed(one, required.includes(name))));
}

function operationView(path, method, { description, parameters = [], requestBody, responses }) {
  const body = requestBody?.content["application/json"].schema;
  const answer = ([status, { description, content = {} }]) =>
    row(status, description, Object.entries(content).map(([type, { schema }]) => (schema ? typeOf(schema) : type))[0]);
  return folded(
    [element("b", "", method.toUpperCase()), path],
    element("p", "", description),
    ...titled("Parameters", parameters.map((p) => row(p.name, p.description, `${p.in}: ${typed(p.schema, p.required)}`))),
    ...titled("Body", body ? fields(api.components.schemas[nameOf(body)]) : []),
    ...titled("Answers", Object.entries(responses).map(answer)),
  );
}

const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => [path, method, operation]),
);
for (const tag of new Set(operations.map(([, , { tags }]) => tags[0]))) {
  const views = operations.filter(([, , { tags }]) => tags[0] === tag).map((parts) => operationView(...parts));
  byId("reference").append(element("h2", "", tag), ...views);
}
const types = Object.entries(api.components.schemas).map(([name, schema]) => folded([name], ...fields(schema)));
byId("reference").append(element("h2", "", "Types"), ...types);
