//! Generates `types.d.ts` from the JSON Schemas of the requests and answers.
//!
//! A type is exported unless it is marked `schemars(inline)`. Two keywords are our own: `tsType` is printed as it
//! is, and `optional` overrules the schema where a field was released otherwise.

use std::collections::BTreeMap;
use std::fs;

use schemars::generate::SchemaSettings;
use serde_json::Value;
use sumlens_engine::{Answer, Request};
use sumlens_feedback::{CheckAnswer, CheckRequest};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/types.d.ts");

#[test]
fn the_committed_types_are_those_of_the_rust_code() {
    let mut inputs = SchemaSettings::default().for_deserialize().into_generator();
    let mut outputs = SchemaSettings::default().for_serialize().into_generator();
    inputs.subschema_for::<Request>();
    outputs.subschema_for::<Answer>();
    inputs.subschema_for::<CheckRequest>();
    outputs.subschema_for::<CheckAnswer>();
    let mut declarations = BTreeMap::new();
    for (generator, is_input) in [(inputs, true), (outputs, false)] {
        for (name, schema) in generator.definitions() {
            let printer = Printer { is_input, allows_null: name.ends_with("Request"), depth: 0 };
            let declaration = match printer.print(schema) {
                body if schema["properties"].is_object() => format!("interface {name} {body}"),
                body => format!("type {name} = {body};"),
            };
            declarations.insert(name.clone(), format!("\n{}export {declaration}\n", comment(schema, "")));
        }
    }
    let heading =
        "// Generated from the Rust types by `cargo test -p sumlens-wasm`. Do not edit.\n".to_owned();
    let generated = heading + &declarations.into_values().collect::<String>();
    if fs::read_to_string(PATH).unwrap() != generated {
        fs::write(PATH, generated).unwrap();
        panic!("types.d.ts was stale, and has been rewritten; review and commit it");
    }
}

#[derive(Clone, Copy)]
struct Printer {
    /// Arrays in a request are `readonly`, so that constants can be passed.
    is_input: bool,
    /// In a request itself, `null` is the same as leaving a field out.
    allows_null: bool,
    depth: usize,
}

impl Printer {
    fn print(self, schema: &Value) -> String {
        self.alternatives(schema).join(" | ")
    }

    fn alternatives(self, schema: &Value) -> Vec<String> {
        if let Some(name) = schema["$ref"].as_str().or(schema["tsType"].as_str()) {
            vec![name.trim_start_matches("#/$defs/").into()]
        } else if let Some(all) = schema["anyOf"].as_array().or(schema["oneOf"].as_array()) {
            all.iter().flat_map(|it| self.alternatives(it)).collect()
        } else if let Some(values) = schema.get("enum").or(schema.get("const")) {
            one_or_more(values).iter().map(Value::to_string).collect()
        } else {
            one_or_more(&schema["type"]).iter().map(|kind| self.of_kind(kind.as_str(), schema)).collect()
        }
    }

    fn of_kind(self, kind: Option<&str>, schema: &Value) -> String {
        match kind {
            None => "unknown".into(),
            Some("integer") => "number".into(),
            Some("array") => self.array(schema),
            Some("object") if schema["properties"].is_object() => self.object(schema),
            Some("object") => format!("Record<string, {}>", self.print(&schema["additionalProperties"])),
            Some(primitive) => primitive.into(),
        }
    }

    fn array(self, schema: &Value) -> String {
        if let Some(items) = schema["prefixItems"].as_array() {
            return format!("[{}]", items.iter().map(|it| self.print(it)).collect::<Vec<_>>().join(", "));
        }
        let (readonly, item) =
            (if self.is_input { "readonly " } else { "" }, self.alternatives(&schema["items"]));
        match &item[..] {
            [only] if !only.starts_with("readonly") => format!("{readonly}{only}[]"),
            _ => format!("{readonly}({})[]", item.join(" | ")),
        }
    }

    fn object(self, schema: &Value) -> String {
        let (inner, indent) =
            (Self { depth: self.depth + 1, allows_null: false, ..self }, "  ".repeat(self.depth + 1));
        let field = |(name, field): (&String, &Value)| {
            let is_required = one_or_more(&schema["required"]).contains(&name.as_str().into());
            let is_optional = field["optional"].as_bool().unwrap_or(!is_required);
            let mut types = inner.alternatives(field);
            if self.allows_null && is_optional && !types.iter().any(|it| it == "null" || it == "unknown") {
                types.push("null".into());
            }
            let mark = if is_optional { "?" } else { "" };
            format!("{}{indent}{name}{mark}: {};\n", comment(field, &indent), types.join(" | "))
        };
        let fields: String = schema["properties"].as_object().unwrap().iter().map(field).collect();
        format!("{{\n{fields}{}}}", "  ".repeat(self.depth))
    }
}

fn one_or_more(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn comment(schema: &Value, indent: &str) -> String {
    let text = schema["description"].as_str().map(|it| it.replace('\n', " ").replace("`None`", "`null`"));
    text.map(|text| format!("{indent}/** {text} */\n")).unwrap_or_default()
}
