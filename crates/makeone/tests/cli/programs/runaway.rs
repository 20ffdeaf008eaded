//! A program that misbehaves: `runaway HOW [FILE]`. It lists in FILE each process that it leaves.

use std::hint::black_box;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

fn note(pid: u32) {
    let path = std::env::args().nth(2).unwrap();
    let mut file = std::fs::File::options().create(true).append(true).open(path).unwrap();
    file.write_all(format!("{pid}\n").as_bytes()).unwrap();
}

fn itself(how: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(how);
    command
}

fn main() {
    let flood = |mut stream: Box<dyn Write>| loop {
        _ = stream.write_all(&[b'1'; 1 << 16]);
    };
    match std::env::args().nth(1).unwrap().as_str() {
        "loop" => loop {
            black_box(());
        },
        "sleep" => std::thread::sleep(Duration::from_secs(600)),
        "flood-stdout" => flood(Box::new(std::io::stdout())),
        "flood-stderr" => flood(Box::new(std::io::stderr())),
        "eat" => {
            black_box(vec![1u8; 300_000_000]);
            std::thread::sleep(Duration::from_secs(600));
        }
        "child-eats" => _ = itself("eat").status(),
        "child-loops" => _ = itself("loop").status(),
        "bytes" => std::io::stdout().write_all(b"\x1b[2J\xff\0").unwrap(),
        how @ ("sleeps-once" | "wrong-once") => {
            let is_first = std::fs::File::create_new(std::env::args().nth(2).unwrap()).is_ok();
            if is_first && how == "sleeps-once" {
                std::thread::sleep(Duration::from_secs(600));
            }
            println!("{}", u8::from(is_first));
        }
        "waits-to-be-let-go" => {
            note(std::process::id());
            while std::fs::metadata(std::env::args().nth(2).unwrap()).unwrap().len() > 0 {
                std::thread::sleep(Duration::from_millis(10));
            }
            println!("0");
        }
        "abort" => std::process::abort(),
        how @ ("litter" | "litter-and-sleep") => {
            note(itself("sleep").spawn().unwrap().id());
            note(itself("sleep").process_group(0).env_clear().spawn().unwrap().id());
            note(std::process::id());
            println!("0");
            if how == "litter-and-sleep" {
                std::thread::sleep(Duration::from_secs(600));
            }
        }
        how => panic!("no such misbehaviour: {how}"),
    }
}
