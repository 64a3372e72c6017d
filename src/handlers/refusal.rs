/// Why the runtime does not let a request be carried out.
#[derive(Clone, Copy)]
pub enum Refusal {
    /// Its handler failed.
    Failed,
    TooManyJobs,
    TooFast,
    /// Others have used up the chat's replies.
    ChatIsBusy,
}
