//! A Parquet table as JSON Lines, which the reader of tables takes.

use std::io::Read;
use std::sync::Arc;

use bytes::Bytes;
use parquet::basic::Compression;
use parquet::bloom_filter::Sbbf;
use parquet::column::page::{Page, PageMetadata, PageReader};
use parquet::errors::{ParquetError, Result};
use parquet::file::metadata::{ParquetMetaDataReader, RowGroupMetaData};
use parquet::file::reader::RowGroupReader;
use parquet::file::serialized_reader::SerializedPageReader;
use parquet::record::reader::RowIter;
use parquet::record::{Field, Row};
use parquet::schema::types::Type;
use serde_json::Value;

use super::{Error, MAX_UNPACKED_BYTES};

pub(super) fn json_lines(bytes: &[u8]) -> std::result::Result<String, Error> {
    let bytes = Arc::new(Bytes::copy_from_slice(bytes));
    let metadata = ParquetMetaDataReader::new().parse_and_finish(&*bytes).map_err(|_| Error::Damaged)?;
    let columns = || metadata.row_groups().iter().flat_map(|group| group.columns());
    if columns().map(|it| it.uncompressed_size().unsigned_abs()).fold(0, u64::saturating_add)
        > MAX_UNPACKED_BYTES
    {
        return Err(Error::TooLarge);
    }
    if columns().any(|it| matches!(it.compression(), Compression::BROTLI(_) | Compression::LZO)) {
        return Err(Error::RareCompression);
    }
    let mut lines = String::new();
    for metadata in metadata.row_groups() {
        let group = Group { bytes: bytes.clone(), metadata };
        for row in group.get_row_iter(None).map_err(|_| Error::Damaged)? {
            lines += &line(&row.map_err(|_| Error::Damaged)?);
            // A source that is stored once may stand in every row.
            if lines.len() as u64 > MAX_UNPACKED_BYTES {
                return Err(Error::TooLarge);
            }
        }
    }
    Ok(lines)
}

/// With the columns in their order.
fn line(row: &Row) -> String {
    let value = |field: &Field| match field {
        // Widened, 0.1 would gain digits.
        Field::Float(value) if value.is_finite() => value.to_string(),
        // Older writers do not say that bytes are text.
        Field::Bytes(bytes) if bytes.as_utf8().is_ok() => Value::from(bytes.as_utf8().ok()).to_string(),
        other => other.to_json_value().to_string(),
    };
    let fields: Vec<_> = row
        .get_column_iter()
        .map(|(name, field)| format!("{}:{}", Value::from(&**name), value(field)))
        .collect();
    format!("{{{}}}\n", fields.join(","))
}

/// Polars compresses with Zstandard, which the library unpacks with C code that a build for the page cannot use.
struct Group<'a> {
    bytes: Arc<Bytes>,
    metadata: &'a RowGroupMetaData,
}

impl RowGroupReader for Group<'_> {
    fn metadata(&self) -> &RowGroupMetaData {
        self.metadata
    }

    fn num_columns(&self) -> usize {
        self.metadata.num_columns()
    }

    fn get_column_page_reader(&self, column: usize) -> Result<Box<dyn PageReader>> {
        let column = self.metadata.column(column);
        let pages = |column| {
            SerializedPageReader::new(self.bytes.clone(), column, self.metadata.num_rows() as usize, None)
        };
        if !matches!(column.compression(), Compression::ZSTD(_)) {
            return Ok(Box::new(pages(column)?));
        }
        let as_stored = column.clone().into_builder().set_compression(Compression::UNCOMPRESSED).build()?;
        Ok(Box::new(ZstdPages(pages(&as_stored)?)))
    }

    fn get_column_bloom_filter(&self, _: usize) -> Option<&Sbbf> {
        None
    }

    fn get_row_iter(&self, projection: Option<Type>) -> Result<RowIter<'_>> {
        RowIter::from_row_group(projection, self)
    }
}

struct ZstdPages(SerializedPageReader<Bytes>);

impl PageReader for ZstdPages {
    fn get_next_page(&mut self) -> Result<Option<Page>> {
        let mut page = self.0.get_next_page()?;
        let (content, plain_bytes) = match &mut page {
            Some(Page::DataPage { buf, .. } | Page::DictionaryPage { buf, .. }) => (buf, 0),
            Some(Page::DataPageV2 {
                buf,
                is_compressed: true,
                def_levels_byte_len,
                rep_levels_byte_len,
                ..
            }) => (buf, *def_levels_byte_len as usize + *rep_levels_byte_len as usize),
            _ => return Ok(page),
        };
        if let Some((plain, packed @ [_, ..])) = content.split_at_checked(plain_bytes) {
            let decoder = ruzstd::decoding::StreamingDecoder::new(packed)
                .map_err(|it| ParquetError::General(it.to_string()))?;
            let mut unpacked = plain.to_vec();
            decoder.take(MAX_UNPACKED_BYTES).read_to_end(&mut unpacked)?;
            *content = unpacked.into();
        }
        Ok(page)
    }

    fn peek_next_page(&mut self) -> Result<Option<PageMetadata>> {
        self.0.peek_next_page()
    }

    fn skip_next_page(&mut self) -> Result<()> {
        self.0.skip_next_page()
    }
}

impl Iterator for ZstdPages {
    type Item = Result<Page>;

    fn next(&mut self) -> Option<Self::Item> {
        self.get_next_page().transpose()
    }
}
