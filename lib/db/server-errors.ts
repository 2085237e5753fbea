import pg from "pg";
import { EidError } from "@/lib/errors";

type Address = Pick<pg.Client, "host" | "port" | "user" | "database">;

/** Names the cause and the cure of a failure to connect to a server or to migrate it, never quoting the password. */
export function explainServerError(error: Error, { host, port, user, database }: Address, schema: string): EidError {
  const server = `Postgres server at ${host}:${port}`;
  const unreachable = (message: string): EidError => new EidError("database_unreachable", message, { cause: error });
  const unusable = (message: string): EidError => new EidError("database_unusable", message, { cause: error });

  if (error.message === "timeout expired") {
    return unreachable(
      `The ${server} did not answer in time. Check the host and port in DATABASE_URL and any firewall on the way, ` +
        "or allow longer with ?connect_timeout=SECONDS.",
    );
  }
  if (error.message.includes("client password must be")) {
    return unusable(`The ${server} wants a password for user "${user}". Add it to DATABASE_URL.`);
  }
  const code = "code" in error ? error.code : undefined;
  switch (code) {
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return unreachable(`The database host "${host}" is unknown. Check its spelling in DATABASE_URL.`);
    case "28P01":
      return unusable(`The ${server} refused the password for user "${user}". Correct them in DATABASE_URL.`);
    case "3D000":
      return unusable(
        `The ${server} has no database "${database}". Create it with createdb, or correct its name in DATABASE_URL.`,
      );
    case "42501":
      return unusable(
        `User "${user}" lacks the right to create or use tables in schema "${schema}" of database "${database}" ` +
          `(${error.message}). Make that user the owner of the database, or grant it USAGE and CREATE on the schema.`,
      );
  }
  if (error instanceof pg.DatabaseError) {
    return unusable(`The ${server} refused EID: ${error.message}. Check DATABASE_URL and the server's log.`);
  }
  return unreachable(
    `Cannot reach the ${server} (${error.message || code}). Start it or correct DATABASE_URL; ` +
      "without DATABASE_URL, EID uses its embedded database.",
  );
}
