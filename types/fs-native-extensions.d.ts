/** Version 1.5.1 ships no types. It is pinned because 1.6.0, which does, crashes Node 20 as it loads. */
declare module "fs-native-extensions" {
  /** Takes an exclusive lock that the system drops when the file is closed or the process dies. */
  export function tryLock(fd: number): boolean;
  export function waitForLock(fd: number): Promise<void>;
}
