use std::rc::Rc;

pub fn before(menu: &[u32], extra: Option<u32>) -> Vec<u32> {
    let mut yours = menu.to_vec();
    if let Some(extra) = extra {
        yours.push(extra);
    }
    yours
}

pub fn after(menu: &Rc<Vec<u32>>, extra: Option<u32>) -> Rc<Vec<u32>> {
    let mut yours = Rc::clone(menu);
    if let Some(extra) = extra {
        Rc::make_mut(&mut yours).push(extra);
    }
    yours
}
