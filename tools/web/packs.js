// The game's shipped files. They come in packs, which tools/web/lay_out.py lists in packs.json. Every
// file is in the game's file system from the start, and gets its contents when its pack arrives.

function failure(url, cause) {
  return new Error(`${String(url).split("/").pop()} could not be fetched: ${cause}.`);
}

/** Fetches a file of this site, and reports each piece's size as it comes. */
export async function fetchBytes(url, onBytes = () => {}) {
  const response = await fetch(url, { mode: "same-origin" }).catch(() => {
    throw failure(url, "the server cannot be reached");
  });
  if (!response.ok) throw failure(url, `the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(piece, stream) {
      onBytes(piece.length);
      stream.enqueue(piece);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

// A request that blocks cannot ask for bytes, but this encoding gives a character for each.
function fetchBytesNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw failure(url, `the server answered ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

class Pack {
  constructor({ url, files }) {
    Object.assign(this, { url, files, received: 0 });
    this.size = files.reduce((sum, [, size]) => sum + size, 0);
  }

  take(bytes) {
    if (bytes.length !== this.size) throw failure(this.url, "it is not whole");
    this.bytes ??= bytes;
  }

  /** May be called again, and tries afresh only after a failure. */
  fetch() {
    this.fetching ??= fetchBytes(this.url, (count) => (this.received += count))
      .then((bytes) => this.take(bytes))
      .catch((error) => {
        this.fetching = undefined;
        this.received = 0;
        throw error;
      });
    return this.fetching;
  }
}

export class Packs {
  constructor(list) {
    this.byName = new Map(Object.entries(list).map(([name, pack]) => [name, new Pack(pack)]));
    this.byPath = new Map();
  }

  /** A file that is opened before its pack has come makes the game wait for it. */
  mount(FS, onError) {
    const starts = new Map();
    for (const pack of this.byName.values()) {
      let start = 0;
      for (const [path, size] of pack.files) {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, "");
        this.byPath.set(path, pack);
        starts.set(path, [start, (start += size)]);
      }
    }
    const open = FS.open;
    FS.open = (path, ...rest) => {
      const span = starts.get(path);
      if (span) {
        const pack = this.byPath.get(path);
        try {
          if (!pack.bytes) pack.take(fetchBytesNow(pack.url));
          starts.delete(path);
          FS.writeFile(path, pack.bytes.subarray(...span), { canOwn: true });
        } catch (error) {
          onError(error);
        }
      }
      return open(path, ...rest);
    };
  }
}
