//! Numbers that nobody can foresee.

pub fn entropy() -> u64 {
    getrandom::u64().expect("the system has a source of chance")
}

/// Above zero, and within a database's integers.
pub fn new_id() -> i64 {
    (entropy() >> 1) as i64 | 1
}
