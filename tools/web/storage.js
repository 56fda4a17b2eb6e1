// The player's files, which are kept in the browser's IndexedDB.

export const PROFILE = "/profile";
const SAVE_PERIOD_MS = 1000;
// After a reload, the old page may hold the lock a moment longer.
const LOCK_WAIT_MS = 1500;

/** Resolves to whether this tab has the lock, which it then keeps until it closes. */
function takeLock() {
  return new Promise((resolve) => {
    const keep = () => new Promise(() => resolve(true));
    navigator.locks
      .request("tidestorm", { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, keep)
      .catch(() => resolve(false));
  });
}

function sync(FS, fromDatabase) {
  return new Promise((resolve, reject) =>
    FS.syncfs(fromDatabase, (error) => (error ? reject(error) : resolve())),
  );
}

/** Loads the files. Resolves to whether this tab saves them too, which only one may. */
export async function openStorage(FS, onError) {
  if (!navigator.locks) throw new Error("Tidestorm can keep progress only on a page that is served over HTTPS.");
  const owns = await takeLock();
  FS.mkdir(PROFILE);
  FS.mount(FS.filesystems.IDBFS, {}, PROFILE);
  await sync(FS, true);
  if (!owns) return false;
  let saving;
  const save = () => {
    saving ??= sync(FS, false)
      .catch((error) => onError(new Error(`Your progress could not be saved: ${error.message ?? error}`)))
      .finally(() => (saving = undefined));
  };
  setInterval(save, SAVE_PERIOD_MS);
  document.addEventListener("visibilitychange", save);
  return true;
}
