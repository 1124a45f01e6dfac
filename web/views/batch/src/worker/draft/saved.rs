//! A preview as the library keeps it. Its plan changes at each key, and its files are bytes, so both stand apart.

use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use serde::{Serialize, Serializer};
use sumlens_batch::saved::{Error, unwrap, wrap};
use sumlens_tables::File;
use wasm_bindgen::JsValue;

use super::{Draft, NamedBatch, Origin};

const PREVIEW: &str = "sumlens-batch-preview";
const PLAN: &str = "sumlens-batch-plan";
/// That of the batch's work, since a plan is part of both.
const VERSION: u32 = sumlens_batch::saved::VERSION;

pub fn without_contents<S: Serializer>(files: &[File], serializer: S) -> Result<S::Ok, S::Error> {
    let emptied = |file: &File| {
        let mut empty = File::new(&file.name, Vec::new());
        (empty.fault, empty.note) = (file.fault.clone(), file.note.clone());
        empty
    };
    files.iter().map(emptied).collect::<Vec<_>>().serialize(serializer)
}

impl Draft {
    /// The batch's own table is not written twice.
    fn has_batch_table(&self) -> bool {
        self.is_revision && self.late.is_empty()
    }

    pub fn write(&self) -> Vec<u8> {
        let table = if self.has_batch_table() { Err(String::new()) } else { self.table.clone() };
        wrap(PREVIEW, VERSION, Self { table, ..self.clone() })
    }

    pub fn file_contents(&self) -> JsValue {
        self.files().iter().map(|file| Uint8Array::from(&file.bytes[..])).collect::<Array>().into()
    }

    pub fn write_plan(&self) -> Vec<u8> {
        wrap(PLAN, VERSION, &self.plan)
    }

    pub fn read(
        json: &[u8],
        contents: &JsValue,
        plan: &[u8],
        held: Option<&NamedBatch>,
    ) -> Result<Self, Error> {
        let mut draft = Self { plan: unwrap(PLAN, plan)?, ..unwrap(PREVIEW, json)? };
        if let Origin::Files(files) = &mut draft.origin {
            for (file, content) in Rc::make_mut(files).iter_mut().zip(Array::from(contents)) {
                file.bytes = Uint8Array::new(&content).to_vec();
            }
        }
        if let Some(held) = held.filter(|_| draft.has_batch_table()) {
            draft.table = Ok(held.batch.items.table().clone());
        }
        Ok(draft)
    }
}
