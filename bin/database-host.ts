// The embedded database's process. Only lib/db/embedded/spawn-host.ts starts it, and hands it the folder's lock.
import { runFolder } from "@/lib/db/folder-lock";
import { hostDatabase } from "@/lib/db/host/host";
import { crash } from "@/lib/db/host/log";

const dataDir = process.argv[2] ?? crash("EID starts this program by itself.");

process.on("uncaughtException", crash);
process.umask(0o077);
// Relative names keep the sockets' addresses short, however deep the folder lies.
process.chdir(runFolder(dataDir));
await hostDatabase(dataDir);
process.exit(0);
