//! The command's output is never lost, wherever it goes and whatever fails.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use mirstep::{Options, Session};
use tempfile::TempDir;

/// What llc-22 makes of the reads in `input`.
const MERGED: &str = "DS_READ2_B32_gfx9";

/// Each block has a merge and a miss. The unknown opcode makes the command write to standard error.
fn input(blocks: usize) -> String {
    let mut text = String::from("name: f\nbody: |\n");
    for block in 0..blocks {
        let base = 4 * block;
        text += &format!("  bb.{block}:\n    %{base}:vgpr_32 = IMPLICIT_DEF\n");
        for (result, offset) in (base + 1..).zip([0, 8, 4002]) {
            text += &format!("    %{result}:vgpr_32 = DS_READ_B32_gfx9 %{base}, {offset}, 0, implicit $exec");
            text += " :: (load (s32), addrspace 3)\n";
        }
    }
    text + "    S_FROBNICATE 0\n"
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("in.mir"), input(20)).unwrap();
        fs::write(folder.path().join("out.mir"), "old").unwrap();
        Self(folder)
    }

    /// A shell script in which `run` is the command with its input.
    fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        let script = format!(r#"run() {{ "$0" -mcpu=gfx900 in.mir "$@"; }}; {script}"#);
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_mirstep")]).current_dir(&self.0).stderr(Stdio::null());
        shell
    }

    fn status(&self, script: &str) -> i32 {
        self.shell(script).status().unwrap().code().unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_full_or_closed_standard_error_stops_nothing() {
    for redirection in ["2>/dev/full", "2>&-"] {
        let folder = Folder::new();
        assert_eq!(folder.status(&format!("run --check -o out.mir {redirection}")), 0);
        assert!(folder.read("out.mir").contains(MERGED));
        assert_eq!(folder.status(&format!("run -o no/such/folder {redirection}")), 1);
    }
}

#[test]
fn a_standard_error_that_nobody_reads_stops_nothing() {
    let (folder, (reader, writer)) = (Folder::new(), std::io::pipe().unwrap());
    drop(reader);
    assert!(folder.shell("run --check -o out.mir").stderr(writer).status().unwrap().success());
    assert!(folder.read("out.mir").contains(MERGED));
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    for arguments in ["-o out.mir", "-o link", "-o in.mir", "-o new.mir", "-o out.mir --emit json"] {
        let folder = Folder::new();
        assert_eq!(folder.status(&format!("ln -s out.mir link; trap '' XFSZ; ulimit -f 1; run {arguments}")), 1);
        assert_eq!((folder.read("out.mir"), folder.read("in.mir")), ("old".into(), input(20)), "{arguments}");
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3, "{arguments}");
    }
}

#[test]
fn a_full_device_is_an_error() {
    let folder = Folder::new();
    assert_eq!(folder.status("run -o /dev/full 2>err"), 1);
    assert!(folder.read("err").contains("/dev/full: No space left"));
    assert_eq!(folder.status("run >/dev/full"), 1);
}

#[test]
fn a_link_stays_a_link_even_if_its_file_is_new() {
    for file in ["out.mir", "new.mir"] {
        let folder = Folder::new();
        assert_eq!(folder.status(&format!("mkdir d; ln -s ../{file} d/link; run -o d/link && test -L d/link")), 0);
        assert!(folder.read(file).contains(MERGED));
    }
}

#[test]
fn devices_pipes_and_descriptors_are_written_to_directly() {
    assert_eq!(Folder::new().status("run -o /dev/null && test -c /dev/null"), 0);
    for script in [
        "mkfifo pipe; cat pipe >out.mir & run -o pipe && wait && test -p pipe",
        "run -o /dev/stdout | cat >out.mir",
        "ln out.mir same; run -o /dev/stdout >same",
    ] {
        let folder = Folder::new();
        assert_eq!(folder.status(script), 0, "{script}");
        assert!(folder.read("out.mir").contains(MERGED), "{script}");
    }
}

#[test]
fn an_old_file_keeps_its_permissions_and_a_new_one_follows_the_umask() {
    let folder = Folder::new();
    assert_eq!(folder.status("chmod 604 out.mir; umask 027; run -o out.mir && run -o new.mir"), 0);
    let mode = |name| fs::metadata(folder.0.path().join(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("out.mir"), mode("new.mir")], [0o604, 0o640]);
}

#[test]
fn the_streamed_report_is_the_whole_report() {
    let mut options = Options::default();
    (options.cpu, options.check) = (Some("gfx900".into()), true);
    let text = format!("---\n{}...\n---\nname: idle\nbody: |\n  bb.0:\n    S_NOP 0\n", input(300));
    let mut session = Session::new(&text, &options).unwrap();
    let streamed = serde_json::to_string(&session.streamed_report()).unwrap();
    let report = session.report();
    assert!(report.functions[0].steps.len() == 300 && report.functions[0].misses.len() >= 300);
    assert!(streamed == serde_json::to_string(&report).unwrap());
}
