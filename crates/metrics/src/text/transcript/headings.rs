//! Labels that head a part of a document, and so name no speaker.

use crate::text::listed;

/// In the heading of minutes.
const FRONT_MATTER: &str =
    "title subject topic meeting date time location place present attendees participants";
/// In abstracts, reports and notes. "Patient" and "Participant" do speak, so only their plurals are here.
const SECTIONS: &str = "abstract aim aims analysis approach assessment background caption case chapter credit fact myth photo update conclusion \
    comparator conclusions cons context day design diagnosis discussion endpoint endpoints evidence exposure \
    findings funding goal goals history \
    hypothesis implications importance ingredients interpretation intervention interventions introduction \
    keywords limitations materials measurements measures method methodology methods motivation objective \
    objectives outcome outcomes overview part patients phase plan population problem procedure pros purpose rationale \
    recommendation recommendations registration relevance result results section setting significance \
    solution step study subjects summary week \
    einleitung ergebnis ergebnisse fazit hintergrund methode methoden methodik schlussfolgerung ziel \
    contexte méthode méthodes objectif objectifs résultats \
    antecedentes conclusión conclusiones conclusão conclusões método métodos objetivo objetivos resultados \
    conclusioni metodi obiettivo risultati achtergrond conclusie doel resultaten \
    выводы заключение методы результаты цель 目的 方法 结果 结论 結果 結論";

pub(super) fn is_front_matter(label: &str) -> bool {
    listed(FRONT_MATTER, label)
}

/// "Methods", "Main Results" or "Authors' Conclusions".
pub(super) fn is_section(label: &str) -> bool {
    label.to_lowercase().split(|it: char| !it.is_alphabetic()).any(|word| listed(SECTIONS, word))
}
