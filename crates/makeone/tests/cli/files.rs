//! The one rule for the files that commands write.

use std::fs;
use std::os::unix::fs::symlink;

use super::support::{Ran, command, run};

struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in files {
            fs::write(folder.path().join(name), content).unwrap();
        }
        Self(folder)
    }

    fn run(&self, arguments: &str) -> Ran {
        run(command(arguments).current_dir(self.0.path()), b"")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

const WRITERS: [&str; 3] = ["stats --to 9 --chart", "compare 3 4 --chart", "explain 3 -o"];

#[test]
fn only_a_file_of_the_same_kind_is_replaced_unless_forced() {
    for writer in WRITERS {
        let folder = Folder::with(&[("Makefile", "all:\n")]);
        folder.run(&format!("{writer} Makefile")).refuses("--force");
        assert_eq!(folder.read("Makefile"), "all:\n");
        folder.run(&format!("{writer} Makefile --force")).ends(0);
        folder.run(&format!("{writer} Makefile")).ends(0);
        assert!(folder.read("Makefile").starts_with('<'));
    }
}

#[test]
fn an_input_is_never_replaced_under_any_name() {
    let folder = Folder::with(&[("in", "2"), ("out", "1"), ("ans", "1"), ("report", "old")]);
    fs::hard_link(folder.0.path().join("in"), folder.0.path().join("twin")).unwrap();
    for report in ["in", "./out", "ans", "twin"] {
        let ran = folder.run(&format!("check --format count in out ans {report}"));
        assert!(ran.code == Some(3) && ran.stderr.contains("is an input"), "{}", ran.stderr);
    }
    folder.run("check --format count in out ans report").ends(0);
    assert_eq!([folder.read("in"), folder.read("report")], ["2", "ok: the answer is optimal\n"]);
    assert_eq!(folder.run("check --format count in out ans -").ends(0), folder.read("report"));
}

#[test]
fn standard_output_keeps_the_other_lines_of_a_log() {
    for writer in WRITERS {
        for name in ["-", "/dev/stdout", "link"] {
            let folder = Folder::with(&[("log", "before\n")]);
            symlink("/dev/stdout", folder.0.path().join("link")).unwrap();
            let log =
                fs::OpenOptions::new().append(true).open(folder.0.path().join("log")).unwrap();
            let mut writer = command(&format!("{writer} {name}"));
            run(writer.current_dir(folder.0.path()).stdout(log), b"").ends(0);
            assert!(folder.read("log").starts_with("before\n<"), "{writer:?}");
        }
    }
}

#[test]
fn a_dangling_link_is_written_through() {
    let folder = Folder::with(&[]);
    symlink("real.svg", folder.0.path().join("link.svg")).unwrap();
    folder.run("stats --to 9 --chart link.svg").ends(0);
    assert!(
        folder.0.path().join("link.svg").is_symlink()
            && folder.read("real.svg").starts_with("<svg")
    );
}
