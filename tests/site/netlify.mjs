// Prints netlify.toml as Netlify's own parsers read it.
import { resolveConfig } from "@netlify/config";
import { parseAllHeaders } from "@netlify/headers-parser";

const [root, ...paths] = process.argv.slice(2);
const { config, configPath } = await resolveConfig({ repositoryRoot: root, offline: true });
const { headers, errors } = await parseAllHeaders({ netlifyConfigPath: configPath });
const sent = (path) => headers.filter((rule) => rule.forRegExp.test(path)).map((rule) => rule.values);
console.log(JSON.stringify({ build: config.build, errors: errors.map(String), sent: paths.map(sent) }));
