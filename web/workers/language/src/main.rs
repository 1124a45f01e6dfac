//! The language layer's worker. It starts with WordNet.

use sumlens_language::{Analyser, WordNet};
use sumlens_services::jobs::language::{Analyse, Analysed};
use sumlens_services::worker::{serve, take_files};

fn main() {
    let mut analyser = Analyser::new();
    let wordnet = WordNet::from_bytes(&take_files().pop().unwrap_or_default());
    let wordnet_fault = wordnet.map(|it| analyser.set_wordnet(it)).err().map(|error| error.to_string());
    serve(async move |Analyse(questions)| Analysed {
        analyses: questions.iter().map(|question| analyser.answer(question)).collect(),
        wordnet_fault: wordnet_fault.clone(),
    });
}
