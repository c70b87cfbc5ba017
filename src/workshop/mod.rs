pub fn write(_: &std::path::Path) -> anyhow::Result<()> {
    todo!()
}
