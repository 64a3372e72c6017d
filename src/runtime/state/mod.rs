//! What the runtime's tasks share in memory. All that must outlast the process is in the store.

mod allowance;
mod background;
mod couriers;
mod engines;
mod inbox;
mod limiter;
mod lock;
mod looks;
mod metrics;
mod open_door;
mod pacer;
mod payloads;
mod presence;
mod shared;
mod turns;
mod underway;
mod upkeep;
mod uptime;

pub use background::{Chore, Slices};
pub use couriers::Mail;
pub use engines::spare_cores;
pub use inbox::{Need, Waiting};
pub use limiter::Asker;
pub use lock::locked;
pub use looks::{Closing, Live, TimeSource};
pub use open_door::{Agenda, OpenDoor};
pub use payloads::{Acted, BACKGROUND_LANE, Deferred};
pub use presence::Attendance;
pub use shared::{Clocks, Errand, Shared};
pub use turns::Turns;
pub use uptime::HEARTBEAT;
