#include "app/session/views/record_sheet.h"

#include "app/base/json/structure.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/labels/current_record.h"
#include "app/query/summary.h"
#include "app/query/syntax.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

/// Laying out more than this would stall the window.
constexpr qsizetype longestText = 30000;
constexpr qsizetype longestValue = 3000;
constexpr qsizetype longestBylinePart = 120;
constexpr std::size_t mostOtherFields = 200;

QString clipped(const QString& text, qsizetype longest)
{
    return text.size() <= longest
               ? text
               : Tr::tr("%1… (cut short here; whole in the source and in exports)").arg(text.left(longest));
}

QString shortened(const QString& text)
{
    return elided(text, longestBylinePart);
}

bool isSet(const Json& value)
{
    const std::string text = scalarText(value);
    return value.is_structured() ? !value.empty() : !text.empty() && parseBoolean(text) != false;
}

QString display(const Codebook& codebook, const std::string& path, const Json& value)
{
    if (value.is_boolean())
        return value == true ? Tr::tr("Yes") : Tr::tr("No");
    if (value.is_number_float() && std::abs(value.get<double>()) < 1)
        return QLocale().toString(value.get<double>(), 'g', 3);
    if (!value.is_structured())
        return toQString(scalarText(value)).trimmed();
    const bool isSetOfFlags = value.is_object() && std::ranges::all_of(value, &Json::is_boolean);
    QStringList parts;
    for (const auto& item : value.items()) {
        const std::string inner = value.is_object() ? path + '.' + item.key() : path;
        const QString label = codebook.fields.contains(inner) ? codebook.fieldLabel(inner) : readableName(item.key());
        const QString text = display(codebook, inner, item.value());
        if (isSetOfFlags && item.value() == true)
            parts << label;
        else if (!isSetOfFlags && !text.isEmpty())
            parts << (value.is_object() ? Tr::tr("%1: %2").arg(label, text) : text);
    }
    return parts.join("; ");
}

class SheetMaker {
public:
    SheetMaker(const Codebook& codebook, const Json& record) : codebook_(codebook), record_(record) {}

    QString take(const std::string& path, qsizetype longest = longestValue)
    {
        shown_.insert(path);
        return clipped(display(codebook_, path, valueAt(record_, path)), longest);
    }

    void addEntry(RecordSheet::Section& section, const std::string& path)
    {
        const RecordSheet::Entry entry{codebook_.fieldLabel(path), take(path), codebook_.fieldHelp(path)};
        // A dialect repeats a database's field under the usual name, such as "Volume" as "volume".
        const auto isRepeat = [&](const RecordSheet::Entry& other) {
            return other.label == entry.label && other.value == entry.value;
        };
        if (!entry.value.isEmpty() && std::ranges::none_of(section.entries, isRepeat))
            section.entries.push_back(entry);
    }

    std::optional<RecordSheet::Link> link(const LinkRule& rule) const
    {
        const QString value = toQString(scalarText(valueAt(record_, rule.field))).trimmed();
        const QRegularExpressionMatch match = QRegularExpression(rule.pattern).match(value);
        if (value.isEmpty() || !match.hasMatch() ||
            (!rule.unlessField.empty() && isSet(valueAt(record_, rule.unlessField))))
            return std::nullopt;
        const QString part = match.lastCapturedIndex() > 0 ? match.captured(1) : value;
        const QString encoded = QString::fromLatin1(QUrl::toPercentEncoding(part, "/"));
        const QUrl url(rule.url == "{value}" ? part : QString(rule.url).replace("{value}", encoded));
        const bool isWeb = url.isValid() && (url.scheme() == "https" || url.scheme() == "http");
        return isWeb ? std::optional(RecordSheet::Link{rule.label, url}) : std::nullopt;
    }

    std::optional<RecordSheet::Alert> alert(const AlertRule& rule)
    {
        shown_.insert(rule.whenAny.begin(), rule.whenAny.end());
        if (std::ranges::none_of(rule.whenAny, [&](const std::string& path) { return isSet(valueAt(record_, path)); }))
            return std::nullopt;
        QStringList parts{rule.text};
        for (const std::string& path : rule.details)
            parts << take(path);
        parts.removeAll({});
        return RecordSheet::Alert{parts.join(" · "), rule.severe};
    }

    QString textNote()
    {
        const std::string& path = codebook_.presentation.hasTextField;
        shown_.insert(path);
        const bool isKnownAbsent = !path.empty() && parseBoolean(scalarText(valueAt(record_, path))) == false;
        return isKnownAbsent ? Tr::tr("This work has no abstract.") : Tr::tr("The abstract is not in this file.");
    }

    RecordSheet::Section otherFields()
    {
        shown_.insert({codebook_.idField, "direct_labels", codebook_.presentation.hasTextField});
        shown_.insert(codebook_.presentation.hidden.begin(), codebook_.presentation.hidden.end());
        omitScores();
        RecordSheet::Section section{Tr::tr("Other fields")};
        for (const auto& item : record_.items()) {
            if (!shown_.contains(item.key()) && section.entries.size() < mostOtherFields)
                addEntry(section, item.key());
        }
        return section;
    }

private:
    /// Leaves the scores out of the sheet, because the charts show them.
    void omitScores()
    {
        for (const Question& question : codebook_.questions) {
            for (const TeacherPaths& paths : question.paths) {
                for (const AnswerClass& item : question.classes) {
                    for (const auto& keys : {std::vector{item.key}, item.past.formerNames, item.past.mergedNames}) {
                        for (const std::string& key : keys) {
                            const std::string path = replaced(paths.scores, "{class}", key);
                            shown_.insert({path, path.substr(0, path.find('.'))});
                        }
                    }
                }
            }
        }
    }
    const Codebook& codebook_;
    const Json& record_;
    std::set<std::string> shown_;
};

Json withUsualPaths(const Codebook& codebook, Json record)
{
    const Json original = record;
    for (const auto& [alias, path] : codebook.aliases) {
        const std::string parent = path.substr(0, path.find('.'));
        if (const Json& value = valueAt(original, alias);
            !value.is_null() && (member(record, parent).is_object() || member(record, parent).is_null())) {
            record.erase(alias.substr(0, alias.find('.')));
            (parent == path ? record[path] : record[parent][path.substr(parent.size() + 1)]) = value;
        }
    }
    return record;
}

QString originOf(const StoredAbstract& abstract, bool isFetched)
{
    const QDate day = QDateTime::fromString(toQString(abstract.time), Qt::ISODateWithMs).toLocalTime().date();
    const QString when = QLocale().toString(day, "d MMMM yyyy");
    if (isFetched)
        return Tr::tr("Abstract from OpenAlex, fetched on %1.").arg(when);
    return abstract.curator.empty() ? Tr::tr("Abstract entered by hand on %1.").arg(when)
                                    : Tr::tr("Abstract entered by %1 on %2.").arg(toQString(abstract.curator), when);
}

QString describeCopies(const Snapshot& snapshot, Row row)
{
    const int others = static_cast<int>(snapshot.copies().membersOf(row).size()) - 1;
    return Tr::tr("Duplicate: %Ln other record(s) of this work. Search for duplicate:%1 to see them.", nullptr, others)
        .arg(quoted(toQString(snapshot.index->id(snapshot.copies().firstOf(row)))));
}

RecordSheet::Section otherLabels(const Snapshot& snapshot, Row row, std::string_view ownId)
{
    RecordSheet::Section section{Tr::tr("Other labels")};
    for (const Rater& rater : snapshot.raters()) {
        if (const LabelPtr label = snapshot.labels.at(row).labelOf(rater.raterId); label && rater.raterId != ownId)
            section.entries.push_back(
                {rater.label, clipped(summarize(snapshot.codebook(), label->form), longestValue)});
    }
    return section;
}

} // namespace

QString answersInFile(const Snapshot& snapshot, Row row, QuestionIndex question)
{
    QStringList parts;
    for (const Rater& rater : snapshot.raters()) {
        if (rater.kind != RaterKind::Earlier && rater.kind != RaterKind::Model)
            continue;
        const Answer answer = rater.isInRecords() ? snapshot.index->answer(row, question, rater.teacher)
                                                  : answerOf(snapshot.labels.at(row), rater, question);
        if (answer.isAnswered())
            parts << Tr::tr("%1: %2").arg(rater.label, snapshot.codebook().questions[question].describe(answer));
    }
    return parts.join('\n');
}

RecordSheet makeRecordSheet(const Snapshot& snapshot, Row row, std::string_view ownId)
{
    const Codebook& codebook = snapshot.codebook();
    const Presentation& rules = codebook.presentation;
    const std::string bytes = currentRecord(snapshot, row);
    const Json record = withUsualPaths(codebook, parseJson(bytes));
    SheetMaker maker(codebook, record);

    RecordSheet sheet{.title = maker.take(codebook.titleField), .text = maker.take(codebook.textField, longestText)};
    sheet.rawJson = clipped(toQString(indented(bytes)), 4 * longestText);
    // An abstract may have been rebuilt from an inverted index, and a title may be all the text there is.
    if (sheet.text.isEmpty())
        sheet.text = clipped(toQString(snapshot.index->table().view(codebook.textField, row)), longestText);
    if (const StoredAbstract* stored = snapshot.storedAbstract(row)) {
        sheet.text = toQString(stored->text);
        sheet.textOrigin = originOf(*stored, stored == snapshot.labels.at(row).fetchedAbstract.get());
    }
    if (codebook.titleField == codebook.textField)
        sheet.title.clear();
    else if (sheet.title.isEmpty())
        sheet.title = Tr::tr("(No title)");
    for (const std::string& path : rules.byline)
        sheet.byline << shortened(maker.take(path));
    const QString id = shortened(toQString(snapshot.index->id(row)));
    if (!codebook.screening)
        sheet.byline << (id.front().isLetter() ? id : Tr::tr("Id %1").arg(id));
    sheet.byline.removeAll({});
    for (const LinkRule& rule : rules.links) {
        if (const auto link = maker.link(rule))
            sheet.links.push_back(*link);
    }
    // Records such as support tickets are no publications, and nobody misses their abstracts.
    const Table& table = snapshot.index->table();
    const bool mayHaveAbstract = codebook.screening || !sheet.links.empty() || table.has(codebook.textField) ||
                                 table.has(codebook.doiField) || table.has(rules.hasTextField) || table.has("authors");
    if (sheet.text.isEmpty() && snapshot.labels.at(row).fetchedAbstract)
        sheet.textNote = Tr::tr("OpenAlex has no abstract for this work.");
    else if (sheet.text.isEmpty() && mayHaveAbstract)
        sheet.textNote = maker.textNote();
    for (const AlertRule& rule : rules.alerts) {
        if (const auto alert = maker.alert(rule))
            sheet.alerts.push_back(*alert);
    }
    // A screener is given one record of each work, so its copies are no concern of theirs.
    const bool isScreener = codebook.screening && snapshot.isBlind && !snapshot.isForAdjudicator;
    if (!isScreener && snapshot.pairings->isKnown() && snapshot.copies().hasOthers(row))
        sheet.alerts.push_back({describeCopies(snapshot, row)});
    for (const Message& warning : snapshot.index->warningsOf(row))
        sheet.alerts.push_back({warning.text()});

    // An adjudicator already sees the coders' labels side by side.
    if (!snapshot.isForAdjudicator)
        sheet.sections.push_back(otherLabels(snapshot, row, ownId));
    for (const SectionRule& rule : rules.sections) {
        RecordSheet::Section& section = sheet.sections.emplace_back(RecordSheet::Section{rule.title, rule.note});
        for (const std::string& path : rule.fields)
            maker.addEntry(section, path);
    }
    sheet.sections.push_back(maker.otherFields());
    std::erase_if(sheet.sections, [](const RecordSheet::Section& section) { return section.entries.empty(); });
    return sheet;
}

} // namespace tiebreak
