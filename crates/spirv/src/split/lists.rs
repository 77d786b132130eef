//! A list for each of many small numbers, all in one allocation.

pub struct Lists<T>(Vec<(u32, T)>);

impl<T> Lists<T> {
    pub fn new(mut pairs: Vec<(u32, T)>) -> Self {
        // The pairs come in a few sorted runs, which this sort merges in linear time.
        pairs.sort_by_key(|&(key, _)| key);
        pairs.shrink_to_fit();
        Self(pairs)
    }

    pub fn of(&self, key: u32) -> impl Iterator<Item = &T> {
        let rest = &self.0[self.0.partition_point(|pair| pair.0 < key)..];
        let own = rest.iter().take_while(move |pair| pair.0 == key);
        own.map(|(_, item)| item)
    }
}

impl Lists<u32> {
    /// Marks, in turn, all that the lists of marked numbers hold.
    pub fn spread(&self, marks: &mut [bool]) {
        let marked = (0..).zip(&*marks).filter(|(_, marked)| **marked);
        let mut pending: Vec<u32> = marked.map(|(key, _)| key).collect();
        while let Some(key) = pending.pop() {
            let unmarked = |&&item: &&u32| !std::mem::replace(&mut marks[item as usize], true);
            pending.extend(self.of(key).filter(unmarked));
        }
    }
}
