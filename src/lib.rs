//! The code of *Crab Cups*, a short book on getting from a naive program to a fast one.
//!
//! The puzzle is [day 23 of Advent of Code 2020](https://adventofcode.com/2020/day/23), by Eric Wastl.
//!
//! ```
//! use crab_cups::chapters::ch01_rules::{Engine, Labeling, labels_after_one, product_after_one};
//! use crab_cups::chapters::ch08_scouts::Scouts;
//!
//! let labeling: Labeling = "389125467".parse()?;
//!
//! let mut part1 = Scouts::start(&labeling, 9)?;
//! part1.play(100);
//! assert_eq!(labels_after_one(&part1), "67384529");
//!
//! let mut part2 = Scouts::start(&labeling, 1_000_000)?;
//! part2.play(10_000_000);
//! assert_eq!(product_after_one(&part2), 149_245_887_792);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A map of `src`
//!
//! The library is [`chapters`], and needs only `std`. `coach` is the program that goes into a
//! learner's workshop folder. `tool` is the `crab-cups` program, which `default-features = false`
//! leaves out. Each of its folders may import the chapters, and the folders above it in this table.
//!
//! | in `tool` | job |
//! |---|---|
//! | `embedded` | the project's own files, built into the program |
//! | `disk` | the one safe way to write files |
//! | `mistakes` | the catalogue of known mistakes, as code that runs |
//! | `debugging` | `check` and `explain`, which find the bug in a learner's program |
//! | `workshop` | loads the tasks, and writes the learner's folder |
//! | `record` | takes the steps that the pages give a reader, and keeps what they print |
//! | `notebook` | renders the book |
//! | `review` | makes a review page from a change in any git repository |
//! | `cli` | arguments, reading a labeling, progress |

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod chapters;
