#include "app/session/views/guide_sheet.h"

#include "app/base/tr.h"

namespace tiebreak {

RecordSheet makeGuideSheet(const Snapshot& snapshot)
{
    const Codebook& codebook = snapshot.codebook();
    const Guide& guide = snapshot.guide();
    RecordSheet sheet{.text = snapshot.instructions()};
    if (sheet.text.isEmpty())
        sheet.textNote = Tr::tr("This study has no instructions yet. Edit adds them, with definitions and examples.");
    for (const QuestionIndex index : codebook.displayOrder) {
        const Question& question = codebook.questions[index];
        if (!snapshot.asked[index])
            continue;
        RecordSheet::Section& section =
            sheet.sections.emplace_back(RecordSheet::Section{question.label, question.help, {}, true});
        for (ClassIndex at = 0; at < question.classes.size(); ++at) {
            RecordSheet::Entry entry{question.classes[at].label, snapshot.definitionOf(index, at)};
            if (const auto found = guide.classes.find({question.key, question.classes[at].key});
                found != guide.classes.end()) {
                for (const QString& example : found->second.examples)
                    entry.examples << codebook.translated(example);
            }
            if ((!entry.value.isEmpty() || !entry.examples.isEmpty()) && !question.classes[at].past.isRetired)
                section.entries.push_back(entry);
        }
    }
    if (codebook.screening)
        std::erase_if(sheet.sections, [](const RecordSheet::Section& section) { return section.entries.empty(); });
    RecordSheet::Section highlights{.title = Tr::tr("Highlights"), .isGlossary = true};
    for (const HighlightList& list : guide.highlights)
        highlights.entries.push_back({codebook.translated(list.label), list.words.join(", ")});
    if (!highlights.entries.empty())
        sheet.sections.push_back(highlights);
    return sheet;
}

} // namespace tiebreak
