//! How a source becomes something to run. Each language's commands follow what contests use.

mod jvm;
mod native;
mod scripts;
mod tools;

use std::io;

use native::Checks;
use tools::Build;

use crate::folder::Folder;
use crate::{BuildError, Executable, Language, Limits, RunError, Source, process};

/// What a compiler says when the disk is at fault.
const NO_ROOM: [&str; 4] = [
    "No space left on device",
    "Disk quota exceeded",
    "File size limit exceeded",
    "not enough space on the disk",
];
/// With less room than this, a compiler may fail without saying why.
const ROOM_TO_BUILD: u64 = 32_000_000;

impl Source {
    /// Compiles it with the user's toolchain, for runs within `limits`.
    pub fn build(
        &self,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Executable, BuildError> {
        self.build_with(Checks::None, limits, cancelled)
    }

    /// Compiles C or C++ with the address and undefined-behaviour sanitizers, whose findings
    /// [`Executable::finding`] reads. Memory that is given no first value is filled with junk. None
    /// in other languages, or if the compiler lacks the sanitizers.
    pub fn build_sanitized(
        &self,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Executable>, RunError> {
        if !matches!(self.language, Language::C | Language::Cpp) {
            return Ok(None);
        }
        // Older compilers cannot fill local variables.
        for checks in [Checks::SanitizersAndJunk, Checks::Sanitizers] {
            match self.build_with(checks, limits, cancelled) {
                Ok(executable) => return Ok(Some(executable)),
                Err(BuildError::Rejected(_)) => {}
                Err(BuildError::Failed(error)) => return Err(error),
            }
        }
        Ok(None)
    }

    fn build_with(
        &self,
        checks: Checks,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Executable, BuildError> {
        let folder = Folder::holding(self)?;
        let build = Build { source: self, folder: &folder, limits, cancelled };
        let outcome = match self.language {
            Language::Python => scripts::python(&build),
            Language::JavaScript => scripts::node(&build),
            Language::C => native::c(&build, checks),
            Language::Cpp => native::cpp(&build, checks),
            Language::Rust => native::rust(&build),
            Language::Java => jvm::java(&build),
            Language::Kotlin => jvm::kotlin(&build),
        };
        match outcome {
            Ok(invocation) => Ok(Executable { invocation, folder: Some(folder) }),
            Err(BuildError::Rejected(said)) if self.lacked_room(&folder, &said) => {
                let cause = io::Error::new(io::ErrorKind::StorageFull, "it is nearly full");
                Err(RunError::System { action: "build in the temporary folder", cause }.into())
            }
            Err(error) => Err(error),
        }
    }

    /// Whether the compiler's refusal may be no fault of the source.
    fn lacked_room(&self, folder: &Folder, said: &str) -> bool {
        // A compiler quotes the source, which may hold any words.
        let is_said = |words: &&str| said.contains(words) && !self.text().contains(words);
        NO_ROOM.iter().any(is_said)
            || process::free_bytes(folder.path()).is_some_and(|free| free < ROOM_TO_BUILD)
    }
}
