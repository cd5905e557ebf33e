import { execFileSync, spawnSync } from "node:child_process";
import { chownSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import pg from "pg";
import { launch } from "./process.ts";
import { atEnd, scratchFolder } from "./scratch.ts";

function programFolder() {
  const debian = "/usr/lib/postgresql";
  const installed = existsSync(debian)
    ? readdirSync(debian).map((version) => join(debian, version, "bin"))
    : [];
  const folder = [...installed, ...process.env.PATH.split(delimiter)].find((candidate) =>
    existsSync(join(candidate, "initdb")),
  );
  if (!folder)
    throw new Error(
      "These tests need PostgreSQL's initdb and pg_ctl. Install PostgreSQL, and put them on PATH.",
    );
  return folder;
}

/** A real throwaway server, on a Unix socket. */
export function startPostgres() {
  const folder = scratchFolder();
  // PostgreSQL refuses to run as root.
  const NOBODY = 65_534;
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const run = (program, ...args) =>
    execFileSync(join(programFolder(), program), ["-D", join(folder, "data"), ...args], {
      cwd: folder,
      ...user,
    });
  const start = (options = "") =>
    run(
      "pg_ctl",
      "start",
      "-w",
      "-l",
      join(folder, "log"),
      "-o",
      `-k ${folder} -c listen_addresses='' -c max_connections=200 ${options}`,
    );
  const crash = () => run("pg_ctl", "stop", "-m", "immediate");
  run("initdb", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  start();
  atEnd(crash);

  const urlOf = (database) => `postgres://test@/${database}?host=${folder}`;
  let databases = 0;
  async function query(url, sql) {
    const client = new pg.Client(url);
    await client.connect();
    return client.query(sql).finally(() => client.end());
  }
  return {
    start,
    crash,
    query,
    /** Stops every one of its processes where it is, as a hung machine would. Returns the undo. */
    async freeze() {
      const { rows } = await query(
        urlOf("postgres"),
        "select pid from pg_stat_activity where pid <> pg_backend_pid()",
      );
      const postmaster = Number.parseInt(readFileSync(join(folder, "data", "postmaster.pid")), 10);
      const pids = [postmaster, ...rows.map(({ pid }) => pid)];
      const signal = (name) => spawnSync("sh", ["-c", `kill -${name} ${pids.join(" ")}`]);
      signal("STOP");
      return () => signal("CONT");
    },
    /** Also listens on a TCP port, with a self-signed certificate. Gives the certificate's file. */
    serveTls(port) {
      const [key, certificate] = ["key", "crt"].map((ending) =>
        join(folder, "data", `server.${ending}`),
      );
      const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split(" ");
      execFileSync("openssl", [...request, "-keyout", key, "-out", certificate], {
        ...user,
        stdio: "pipe",
      });
      run("pg_ctl", "stop");
      start(`-c ssl=on -c listen_addresses=localhost -p ${port}`);
      return certificate;
    },
    /** As plain SQL, without the commands that only psql knows. */
    dump: (url) =>
      execFileSync(join(programFolder(), "pg_dump"), ["--inserts", "--no-owner", url], {
        maxBuffer: 1e9,
      })
        .toString()
        .replace(/^(\\|--).*\n/gm, "")
        .replace(/\n+/g, "\n"),
    /** PgBouncer in session mode. Resolves to the same database's URL through it. */
    async pooled(url, mode = "session", port = 6432, more = "") {
      const settings = `[databases]
* = host=${folder}
[pgbouncer]
unix_socket_dir = ${folder}
listen_port = ${port}
pool_mode = ${mode}
${more}
auth_type = trust
auth_file = users`;
      writeFileSync(join(folder, "pgbouncer.ini"), settings);
      writeFileSync(join(folder, "users"), '"test" ""\n');
      const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
      const { child, output, exit } = launch(["pgbouncer", "pgbouncer.ini"], {
        cwd: folder,
        env,
        ...user,
      });
      await new Promise((resolve, reject) => {
        child.stderr.on("data", () => output.stderr.includes("process up") && resolve());
        exit.then(({ stderr }) => reject(new Error(stderr)), reject);
      });
      return `${url}&port=${port}`;
    },
    async emptyDatabase(options = "") {
      const name = `games_${++databases}`;
      await query(urlOf("postgres"), `create database ${name} ${options}`);
      return urlOf(name);
    },
  };
}
