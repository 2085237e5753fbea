import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

const IN_NAMESPACE = ["--user", "--map-root-user", "--mount"];

/** Linux lets an ordinary user mount in a namespace of their own, unless the system forbids it. */
export const CAN_MOUNT = spawnSync("unshare", [...IN_NAMESPACE, "mount", "-t", "tmpfs", "none", tmpdir()]).status === 0;

/** A file system in memory, which lasts as long as the test. No other program sees it mounted. */
export async function smallDisk(megabytes: number) {
  const mountPoint = await mkdtemp(join(tmpdir(), "eid-disk-"));
  const script = `mount -t tmpfs -o size=${megabytes}m none "$0" && echo && exec cat`;
  const holder = spawn("unshare", [...IN_NAMESPACE, "sh", "-c", script, mountPoint]);
  onTestFinished(async () => {
    await once(holder.stdin.end() && holder, "exit");
    await rm(mountPoint, { recursive: true });
  });
  await once(holder.stdout, "data");
  const folder = `/proc/${holder.pid}/root${mountPoint}`;
  const ballast = join(folder, "ballast");
  return {
    folder,
    fill: () => expect(writeFile(ballast, Buffer.alloc(megabytes * 2 ** 20), { flag: "a" })).rejects.toThrow("ENOSPC"),
    makeRoom: () => rm(ballast),
  };
}
