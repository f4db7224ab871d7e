//! Keeps the committed TypeScript types equal to the Rust ones.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

const HEADER: &str = "// Generated from the Rust types by `UPDATE_EXPECT=1 cargo test -p mirstep-web`. Do not edit.\n";

/// The declarations of some types and of all that they mention, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Primitives and containers have no declaration of their own.
        if T::output_path().is_none() {
            return;
        }
        let config = Config::default();
        let docs = T::docs().unwrap_or_default();
        let declaration = format!("\n{docs}export {}\n", T::decl(&config));
        if self.0.insert(T::ident(&config), declaration).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn typescript_types_are_up_to_date() {
    let mut declarations = Declarations::default();
    declarations.visit::<crate::catalogue::Catalogue>();
    declarations.visit::<mirstep::Accesses>();
    declarations.visit::<mirstep::Answer>();
    declarations.visit::<mirstep::Figure>();
    declarations.visit::<mirstep::Fragment>();
    declarations.visit::<mirstep::FunctionOutline>();
    declarations.visit::<mirstep::History>();
    declarations.visit::<mirstep::LanePicture>();
    declarations.visit::<mirstep::Line>();
    declarations.visit::<mirstep::Listing>();
    declarations.visit::<mirstep::LlcCommand>();
    declarations.visit::<mirstep::MemoryRun>();
    declarations.visit::<mirstep::Milestone>();
    declarations.visit::<mirstep::Options>();
    declarations.visit::<mirstep::RegisterLines>();
    declarations.visit::<mirstep::Preset>();
    declarations.visit::<mirstep::Report>();
    declarations.visit::<mirstep::Step>();
    let types: String = declarations.0.into_values().collect();
    expect_test::expect_file!["../../www/src/api/types.ts"].assert_eq(&format!("{HEADER}{types}"));
}
