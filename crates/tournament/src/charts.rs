//! The players' journeys as lines between rows of tables, for the board and for paper.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Event, RingNumber, TableNumber,
    journeys::{home, journeys},
};

/// The most rows that can be read in one chart.
const MOST_TABLES: usize = 16;

/// The journeys at the tables of one ring, or at a run of them if the ring is too large for one chart.
#[derive(Clone, Debug, PartialEq)]
pub struct JourneyChart {
    /// The ring, where there are several.
    pub ring: Option<RingNumber>,
    pub tables: Vec<TableNumber>,
    /// The order follows from the paths alone, and so tells nobody's name.
    pub paths: Vec<JourneyPath>,
}

/// One player's way through the games, with no name. A game at another chart's table leaves a gap.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct JourneyPath {
    /// The lowest table of their first chart that has the rules which they first learnt.
    pub first_rules: TableNumber,
    pub stops: Vec<PathStop>,
}

/// Where somebody sat as a game ended. The paths through a table lie side by side, each in one of its `lanes`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct PathStop {
    pub game: u32,
    pub table: TableNumber,
    pub lane: usize,
    pub lanes: usize,
}

/// A player's first rules, and their table in each game.
type Route = (TableNumber, BTreeMap<u32, TableNumber>);

pub fn journey_charts(event: &Event) -> Vec<JourneyChart> {
    let mut charts = empty_charts(event);
    let mut chart_of = BTreeMap::new();
    let mut lowest_with_rules = BTreeMap::new();
    for (position, chart) in charts.iter().enumerate() {
        for &table in &chart.tables {
            chart_of.insert(table, position);
            lowest_with_rules.entry((position, event.rules_of(table))).or_insert(table);
        }
    }

    let mut routes: Vec<Route> = Vec::new();
    for (id, stops) in journeys(event) {
        let first = home(event, id, &stops);
        let first_rules =
            chart_of.get(&first).map_or(first, |&chart| lowest_with_rules[&(chart, event.rules_of(first))]);
        routes.push((first_rules, stops.iter().map(|stop| (stop.game, stop.table)).collect()));
    }
    routes.sort();

    let mut lanes: BTreeMap<(u32, TableNumber), usize> = BTreeMap::new();
    for (first_rules, by_game) in routes {
        let mut stops_by_chart: BTreeMap<usize, Vec<PathStop>> = BTreeMap::new();
        for (game, table) in by_game {
            let taken = lanes.entry((game, table)).or_default();
            stops_by_chart.entry(chart_of[&table]).or_default().push(PathStop { game, table, lane: *taken, lanes: 0 });
            *taken += 1;
        }
        for (chart, stops) in stops_by_chart {
            charts[chart].paths.push(JourneyPath { first_rules, stops });
        }
    }
    for stop in charts.iter_mut().flat_map(|chart| &mut chart.paths).flat_map(|path| &mut path.stops) {
        stop.lanes = lanes[&(stop.game, stop.table)];
    }
    charts
}

fn empty_charts(event: &Event) -> Vec<JourneyChart> {
    let rings = event.rings();
    let mut charts = Vec::new();
    for ring in rings.split(&event.tables_used()) {
        let rows = ring.tables.len().div_ceil(ring.tables.len().div_ceil(MOST_TABLES));
        for run in ring.tables.chunks(rows) {
            let ring = rings.are_several().then_some(ring.number);
            charts.push(JourneyChart { ring, tables: run.to_vec(), paths: Vec::new() });
        }
    }
    charts
}
