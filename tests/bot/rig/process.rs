//! One run of the binary.

use std::cell::RefCell;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Condvar, Mutex};

use rustix::process::{Pid, Signal};

use crate::fake::PATIENCE;

/// It is killed when dropped.
pub struct Process {
    child: RefCell<Child>,
    output: Arc<(Mutex<Output>, Condvar)>,
}

/// Standard output and standard error together.
#[derive(Default)]
struct Output {
    text: String,
    ended: bool,
}

impl Process {
    pub fn spawn(mut command: Command) -> Process {
        let (reader, writer) = std::io::pipe().unwrap();
        let child = command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let output: Arc<(Mutex<Output>, Condvar)> = Arc::default();
        let shared = output.clone();
        std::thread::spawn(move || {
            for line in BufReader::new(reader).lines() {
                shared.0.lock().unwrap().text += &(line.unwrap() + "\n");
                shared.1.notify_all();
            }
            shared.0.lock().unwrap().ended = true;
            shared.1.notify_all();
        });
        Process { child: RefCell::new(child), output }
    }

    pub fn output(&self) -> String {
        self.output.0.lock().unwrap().text.clone()
    }

    /// Waits for a line that holds `words`, and returns what follows them.
    #[track_caller]
    pub fn line(&self, words: &str) -> String {
        self.wait(|output| output.text.contains(words));
        let output = self.output();
        let Some((_, rest)) = output.split_once(words) else { panic!("no line with {words:?}") };
        rest.lines().next().unwrap().to_owned()
    }

    /// Makes every write to a file fail, or work again.
    #[cfg(target_os = "linux")]
    pub fn fill_disk(&self, full: bool) {
        use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
        let room = getrlimit(Resource::Fsize);
        let limit = if full { Rlimit { current: Some(0), ..room } } else { room };
        prlimit(Some(self.pid()), Resource::Fsize, limit).unwrap();
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.child.borrow())
    }

    pub fn signal(&self, signal: Signal) {
        rustix::process::kill_process(self.pid(), signal).unwrap();
    }

    /// Waits for the end, and returns the exit code unless a signal brought it.
    #[track_caller]
    pub fn exit(&self) -> Option<i32> {
        assert!(self.wait(|_| false), "the process does not end");
        self.child.borrow_mut().wait().unwrap().code()
    }

    /// Returns whether the output has ended.
    fn wait(&self, holds: impl Fn(&Output) -> bool) -> bool {
        let (output, grown) = &*self.output;
        let waiting = |output: &mut Output| !output.ended && !holds(output);
        grown.wait_timeout_while(output.lock().unwrap(), PATIENCE, waiting).unwrap().0.ended
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.get_mut().kill().unwrap();
        self.child.get_mut().wait().unwrap();
    }
}
