//! Which item of a reply answers which item of the right list.
//!
//! A row is a right item, a column is an item of the reply, and a cost counts their differences.

/// A column for each row that has one.
pub(super) type Pairing = Vec<Option<usize>>;

pub(super) struct Costs {
    pub of_pairs: Vec<Vec<usize>>,
    /// The rows that may go without a column.
    pub is_optional: Vec<bool>,
    /// Whether columns may go without a row.
    pub allows_more: bool,
}

/// A move through the table of costs, from its top left to its bottom right.
#[derive(Clone, Copy)]
enum Move {
    Pair,
    SkipRow,
    SkipColumn,
}

/// The cheapest way from a cell of the table to its end.
#[derive(Clone, Copy)]
struct Route {
    cost: usize,
    first_move: Move,
}

impl Costs {
    fn rows(&self) -> usize {
        self.of_pairs.len()
    }

    fn columns(&self) -> usize {
        self.of_pairs.first().map_or(0, Vec::len)
    }

    /// Whether no pair has a difference.
    pub fn is_free(&self, pairing: &Pairing) -> bool {
        self.of_pairs.iter().zip(pairing).all(|(row, column)| column.is_none_or(|column| row[column] == 0))
    }

    /// The cheapest pairing that keeps both orders, found as an edit distance is.
    pub fn in_order(&self) -> Pairing {
        let routes = self.routes();
        let (mut pairing, mut column) = (Vec::new(), 0);
        while pairing.len() < self.rows()
            && let Some(route) = routes[pairing.len()][column]
        {
            match route.first_move {
                Move::Pair => {
                    pairing.push(Some(column));
                    column += 1;
                }
                Move::SkipRow => pairing.push(None),
                Move::SkipColumn => column += 1,
            }
        }
        pairing
    }

    /// The route from each cell, where the rows and columns that are left can be paired at all.
    fn routes(&self) -> Vec<Vec<Option<Route>>> {
        let (rows, columns) = (self.rows(), self.columns());
        let mut routes = vec![vec![None; columns + 1]; rows + 1];
        routes[rows][columns] = Some(Route { cost: 0, first_move: Move::Pair });
        for row in (0..=rows).rev() {
            for column in (0..=columns).rev() {
                for first_move in [Move::Pair, Move::SkipRow, Move::SkipColumn] {
                    let (onward, cost): (Option<Route>, _) = match first_move {
                        Move::Pair if row < rows && column < columns => {
                            (routes[row + 1][column + 1], self.of_pairs[row][column])
                        }
                        Move::SkipRow if row < rows && self.is_optional[row] => (routes[row + 1][column], 0),
                        Move::SkipColumn if column < columns && self.allows_more => (routes[row][column + 1], 0),
                        _ => continue,
                    };
                    let Some(onward) = onward else { continue };
                    let route = Route { cost: onward.cost + cost, first_move };
                    if routes[row][column].is_none_or(|best| route.cost < best.cost) {
                        routes[row][column] = Some(route);
                    }
                }
            }
        }
        routes
    }

    /// A largest matching among the pairs that cost nothing, then the cheapest that are left. Required rows go first.
    pub fn in_any_order(&self) -> Pairing {
        let mut matching = Matching { owners: vec![None; self.columns()], is_fixed: vec![false; self.columns()] };
        let (optional, required): (Vec<_>, Vec<_>) = (0..self.rows()).partition(|row| self.is_optional[*row]);
        matching.add(self, &required);
        // Where the reply may list more, an item that fits no optional row is no mistake.
        if !self.allows_more {
            matching.add(self, &optional);
        }
        let mut pairing = vec![None; self.rows()];
        for (column, owner) in matching.owners.into_iter().enumerate() {
            if let Some(row) = owner {
                pairing[row] = Some(column);
            }
        }
        pairing
    }
}

/// A bipartite matching, grown by augmenting paths.
struct Matching {
    /// The row of each column.
    owners: Vec<Option<usize>>,
    /// The columns that were paired at a cost, which no path may take away.
    is_fixed: Vec<bool>,
}

impl Matching {
    fn add(&mut self, costs: &Costs, rows: &[usize]) {
        let mut unmatched = Vec::new();
        for &row in rows {
            let mut is_tried = self.is_fixed.clone();
            if !self.augment(costs, row, &mut is_tried) {
                unmatched.push(row);
            }
        }
        for row in unmatched {
            let free = (0..self.owners.len()).filter(|column| self.owners[*column].is_none());
            if let Some(column) = free.min_by_key(|column| costs.of_pairs[row][*column]) {
                self.owners[column] = Some(row);
                self.is_fixed[column] = true;
            }
        }
    }

    /// Gives `row` a column that costs nothing, if need be by moving that column's row to another such.
    fn augment(&mut self, costs: &Costs, row: usize, is_tried: &mut [bool]) -> bool {
        for column in 0..self.owners.len() {
            if costs.of_pairs[row][column] != 0 || is_tried[column] {
                continue;
            }
            is_tried[column] = true;
            let is_available = match self.owners[column] {
                Some(owner) => self.augment(costs, owner, is_tried),
                None => true,
            };
            if is_available {
                self.owners[column] = Some(row);
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn costs(rows: &[&[usize]], is_optional: &[bool]) -> Costs {
        Costs {
            of_pairs: rows.iter().map(|row| row.to_vec()).collect(),
            is_optional: is_optional.to_vec(),
            allows_more: false,
        }
    }

    #[test]
    fn in_order_leaves_out_the_optional_row_that_fits_least() {
        assert_eq!(costs(&[&[0, 5], &[5, 5], &[5, 1]], &[false, true, true]).in_order(), [Some(0), None, Some(1)]);
    }

    #[test]
    fn in_any_order_moves_a_row_to_make_room_for_another() {
        let costs = costs(&[&[0, 0], &[0, 3]], &[false, false]);
        assert_eq!(costs.in_any_order(), [Some(1), Some(0)]);
        assert!(costs.is_free(&costs.in_any_order()) && !costs.is_free(&costs.in_order()));
    }
}
