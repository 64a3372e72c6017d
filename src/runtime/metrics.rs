//! What an operator can watch.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

use crate::table::Event;

pub struct Metrics {
    registry: Registry,
    pub updates: Counter,
    moves: Counter,
    games: Counter,
    pub failures: Counter,
    pub outbox_depth: Gauge,
    pub delivery: Histogram,
    pub rate_limits: Counter,
    pub given_up: Counter,
    pub passed_over: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Metrics {
    pub fn new() -> Metrics {
        fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("janggi");
        let seconds = Histogram::new(exponential_buckets(0.01, 2.0, 14));
        Metrics {
            updates: add(&mut registry, "updates", "Updates handled", Counter::default()),
            moves: add(&mut registry, "moves", "Moves played", Counter::default()),
            games: add(&mut registry, "games_finished", "Games that have ended", Counter::default()),
            failures: add(
                &mut registry,
                "handler_failures",
                "Events that failed and were passed over",
                Counter::default(),
            ),
            outbox_depth: add(&mut registry, "outbox_depth", "Replies waiting to be sent", Gauge::default()),
            delivery: add(&mut registry, "delivery_seconds", "Time from deciding on a reply to its delivery", seconds),
            rate_limits: add(&mut registry, "rate_limited", "Calls answered with 429", Counter::default()),
            given_up: add(&mut registry, "replies_given_up", "Replies that could not be delivered", Counter::default()),
            passed_over: add(&mut registry, "updates_passed_over", "Updates that led to no event", Family::default()),
            registry,
        }
    }

    pub fn count(&self, event: &Event) {
        match event {
            Event::Moved(_) => _ = self.moves.inc(),
            Event::Finished(_) => _ = self.games.inc(),
            _ => {}
        }
    }

    pub fn text(&self) -> String {
        let mut text: String = String::new();
        // Writing to a string cannot fail.
        encode(&mut text, &self.registry).ok();
        text
    }
}
