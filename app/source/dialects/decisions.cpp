// The decisions that people made in ASReview, Rayyan and Prodigy.
#include "app/base/text.h"
#include "app/codebook/decision_words.h"
#include "app/source/dialects/dialect.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

QString notesOf(const Json& record)
{
    QStringList notes;
    for (const char* path : {"notes", "Notes", "ris.N1"}) {
        for (const Json& note : valueAt(record, path))
            notes << toQString(scalarText(note));
    }
    return notes.join('\n');
}

void addDecisionsInNotes(const Json& record, Json& added)
{
    static const QRegularExpression asreview(R"(\bASReview_(relevant|irrelevant)\b)");
    static const QRegularExpression rayyan(R"(RAYYAN-INCLUSION: *\{([^}]*)\})");
    static const QRegularExpression decision(R"re("([^"]+)" *=> *"(\w+)")re");
    static const QRegularExpression notInNames(R"([:@,*\\])");
    const QString notes = notesOf(record);
    if (const QRegularExpressionMatch match = asreview.match(notes); match.hasMatch())
        added["asreview_label"] = match.captured(1) == "relevant" ? 1 : 0;
    if (record.contains("labels"))
        return;
    const QString decisions = rayyan.match(notes).captured(1);
    for (const QRegularExpressionMatch& match : decision.globalMatch(decisions)) {
        const QString name = match.captured(1).replace(notInNames, " ").simplified();
        if (const std::optional<bool> isIncluded = parseDecision(match.captured(2).toStdString()))
            added["labels"].push_back({{"model", "human:" + name.toStdString()}, {"included", *isIncluded}});
    }
}

/// With several labels, each yes-or-no task is about one of them.
void addProdigyAnswer(const Json& record, bool hasSeveralLabels, Json& added)
{
    if (!record.contains("id")) {
        const Json& own = valueAt(record, "meta.id");
        added["id"] = own.is_null() ? member(record, "_task_hash") : own;
    }
    const std::string answer = scalarText(member(record, "answer"));
    const Json& chosen = member(record, "accept");
    const Json decision = answer == "ignore" || answer.empty() ? Json() : Json(answer == "accept");
    if (!record.contains("options") && hasSeveralLabels)
        added[annotatedKey][asKey(member(record, "label"), "included")] = decision;
    else if (!record.contains("options"))
        added["included"] = decision;
    else if (answer == "accept" && valueAt(record, "config.choice_style") == "multiple")
        added["label"] = chosen;
    else
        added["label"] = answer != "accept" || chosen.empty() ? Json() : chosen.size() == 1 ? chosen.front() : chosen;
}

} // namespace

Derivation decisionsInNotes(const std::vector<Json>& records)
{
    // The first records may be undecided, and so have no note yet.
    const auto mayHaveNotes = [](const Json& record) {
        return record.contains("ris") || record.contains("notes") || record.contains("Notes");
    };
    const auto isReference = [](const Json& record) { return record.contains("title") && record.contains("authors"); };
    const auto hasDecision = [](const Json& record) { return notesOf(record).contains("RAYYAN-INCLUSION"); };
    const bool applies = std::ranges::any_of(records, [&](const Json& record) {
        return mayHaveNotes(record) && (record.contains("ris") || isReference(record) || hasDecision(record));
    });
    return applies ? addDecisionsInNotes : Derivation();
}

Derivation prodigy(const std::vector<Json>& records)
{
    if (!records.front().contains("_input_hash") || !records.front().contains("answer"))
        return {};
    const bool hasSeveralLabels = std::ranges::any_of(
        records, [&](const Json& record) { return member(record, "label") != member(records.front(), "label"); });
    return [=](const Json& record, Json& added) { addProdigyAnswer(record, hasSeveralLabels, added); };
}

} // namespace tiebreak
