// Installs packages from the packs that packs.py writes.

const NEWLINE = 10;

// For those packages and all that they need. One with no pack to be had has no `bytes`.
export function fetchPacks(wanted, packages, baseUrl) {
  const names = new Set(wanted);
  for (const name of names) for (const needed of packages[name].depends) names.add(needed);
  const download = async (name) => {
    const { pack } = packages[name];
    return { name, bytes: pack && (await inflated(baseUrl + pack).catch(() => undefined)) };
  };
  return Promise.all([...names].map(download));
}

async function inflated(url) {
  const stream = (await fetch(url)).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// Where there is no pack, Pyodide installs the wheel.
export async function install(packs, pyodide) {
  const folder = pyodide.pyimport("site").getsitepackages().get(0);
  const wheels = [];
  for (const { name, bytes } of packs) {
    if (bytes) {
      unpack(bytes, pyodide.FS, folder);
      pyodide.loadedPackages[name] = "default channel"; // Pyodide's words for one from its lock
    } else {
      wheels.push(name);
    }
  }
  pyodide.pyimport("importlib").invalidate_caches();
  if (wheels.length) await pyodide.loadPackage(wheels, { messageCallback() {} });
}

function unpack(bytes, FS, root) {
  let place = bytes.indexOf(NEWLINE) + 1;
  const folders = JSON.parse(new TextDecoder().decode(bytes.subarray(0, place)));
  for (const [folder, sizes] of folders) {
    FS.mkdirTree(`${root}/${folder}`);
    for (const [name, size] of sizes) {
      FS.writeFile(`${root}/${folder}/${name}`, bytes.subarray(place, place + size), { canOwn: true });
      place += size;
    }
  }
}
