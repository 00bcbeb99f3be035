#include "app/output/export/ris_export.h"

#include "app/base/text.h"
#include "app/query/record_fields.h"
#include "app/source/dialects/dialect.h"
#include "app/source/formats/names.h"
#include "app/source/formats/ris_tags.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

Values textsOf(const Json& value)
{
    Values texts;
    for (const Json& item : value)
        texts.push_back(scalarText(item));
    return texts;
}

std::string referenceType(const Json& record, const std::string& type)
{
    if (std::string stated = scalarText(member(member(record, otherRisTags), "TY")); !stated.empty())
        return stated;
    const std::string words = caseFolded(type);
    const auto isIn = [&](const Json& word) { return words.find(scalarText(word)) != std::string::npos; };
    for (const auto& known : knownNames("ris_types").items()) {
        if (std::ranges::any_of(known.value(), isIn) && !words.ends_with(" reports") && !words.ends_with("review"))
            return known.key();
    }
    return "JOUR";
}

/// OpenAlex writes the given names first, and Zotero takes a name without a comma for an institution's.
std::string withFamilyNameFirst(const std::string& name)
{
    static const QRegularExpression parts(R"(^([^,]+?) ((?:\p{Ll}\S* )*[^\s,]+)$)");
    return toQString(name).replace(parts, R"(\2, \1)").toStdString();
}

class RisWriter {
public:
    explicit RisWriter(const SnapshotPtr& snapshot) : snapshot_(snapshot), reader_(*snapshot->index)
    {
        const Codebook& codebook = snapshot->codebook();
        const std::map<std::string_view, std::vector<std::string>> paths{
            {"title", {codebook.titleField}},
            {"authors", {"authors", "authorships.author.display_name", "Authors", "Author Names", "author"}},
            {"year", {codebook.yearField}},
            {"venue", {"venue", "journal", "primary_location.source.display_name", "Source", "Source title"}},
            {"doi", {codebook.doiField}},
            {"lang", {"lang", "language"}},
            {"abstract", {codebook.textField}},
            {"keywords", {codebook.keywordsField}}};
        for (const auto& [key, candidates] : paths) {
            const auto present = std::ranges::find_if(candidates, [&](const std::string& path) {
                return snapshot->index->table().has(path) || path == codebook.textField;
            });
            if (present != candidates.end())
                fields_.emplace(key, std::pair(*present, sourceField(snapshot, *present)));
        }
    }

    std::string reference(Row row)
    {
        const Json record = parseJson(reader_.readCompleted(row));
        std::string text;
        const auto add = [&](std::string_view tag, const Values& values) {
            for (std::string value : values) {
                std::ranges::replace_if(value, [](char c) { return c >= 0 && c < ' '; }, ' ');
                if (!value.empty())
                    text.append(tag).append("  - ").append(value).append("\r\n");
            }
        };
        add("TY", {referenceType(record, textOf("type", row))});
        for (const RisField& field : risFields)
            add(field.tags.front(), valuesOf(field, record, row));
        // Zotero drops ID, and keeps the accession number.
        static const QRegularExpression dash("\\s*[-–]+\\s*");
        const QStringList pages = toQString(textOf("pages", row)).split(dash);
        const std::array<std::pair<const char*, std::string>, 5> details{{{"AN", idOf(record, row)},
                                                                          {"VL", textOf("volume", row)},
                                                                          {"IS", textOf("issue", row)},
                                                                          {"SP", pages.value(0).toStdString()},
                                                                          {"EP", pages.value(1).toStdString()}}};
        for (const auto& [tag, value] : details) {
            if (!record.contains(otherRisTags))
                add(tag, {value});
        }
        for (const auto& item : member(record, otherRisTags).items()) {
            if (item.key().size() == 2 && item.key() != "TY" && item.key() != "ER")
                add(item.key(), textsOf(item.value()));
        }
        return text + "ER  - \r\n\r\n";
    }

private:
    std::string textOf(std::string_view field, Row row) const { return snapshot_->index->table().text(field, row); }

    /// An id that Tiebreak made up is left out.
    std::string idOf(const Json& record, Row row) const
    {
        const std::string own = scalarText(valueAt(record, snapshot_->codebook().idField));
        const std::string id = textOf(columns::id, row);
        return own.empty() && !id.starts_with('~') ? id : own;
    }

    Values valuesOf(const RisField& field, const Json& record, Row row) const
    {
        if (field.key == "id")
            return {idOf(record, row)};
        Values values;
        if (const auto found = fields_.find(field.key); found != fields_.end()) {
            // Read the list from the record itself, because the index keeps a repeated author only once.
            const Json& listed = member(record, found->second.first);
            values = field.key != "abstract" && listed.is_array() && std::ranges::all_of(listed, &Json::is_string)
                         ? textsOf(listed)
                         : found->second.second.values(row);
        }
        if (field.isList && values.size() == 1 && !member(record, field.key).is_array()) {
            // Embase joins names as in "Liu R., Adler D.G.".
            static const QRegularExpression separator(R"(;|(?<=\.),)");
            const QStringList parts = toQString(std::exchange(values, {}).front()).split(separator);
            for (const QString& part : parts)
                values.push_back(part.trimmed().toStdString());
        }
        if (field.key == "authors" &&
            (record.contains("authorships") || record.contains("authorships.author.display_name")))
            std::ranges::transform(values, values.begin(), withFamilyNameFirst);
        if (field.key == "keywords")
            addDecisions(row, values);
        return values;
    }

    void addDecisions(Row row, Values& keywords) const
    {
        const Codebook& codebook = snapshot_->codebook();
        const Form form = snapshot_->labels.at(row).finalForm(codebook);
        if (form.hasAnswers())
            std::erase_if(keywords, [](const std::string& keyword) { return keyword.starts_with(decisionKeyword); });
        for (const QuestionIndex index : codebook.displayOrder) {
            const Question& question = codebook.questions[index];
            const std::string lead = std::string(decisionKeyword) + question.key + '=';
            if (!form.answer(index).isAnswered() || !applies(codebook, form, index))
                continue;
            if (form.answer(index).chosen().empty())
                keywords.push_back(lead + std::string(noClass));
            for (const ClassIndex chosen : form.answer(index).chosen())
                keywords.push_back(lead + question.classes[chosen].key);
        }
    }

    SnapshotPtr snapshot_;
    RecordReader reader_;
    std::map<std::string_view, std::pair<std::string, Field>> fields_;
};

} // namespace

void writeRis(const SnapshotPtr& snapshot, const Rows& rows, AtomicFile& file, const Progress& progress)
{
    RisWriter writer(snapshot);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        progress.step(at, rows.size());
        file.write(writer.reference(rows[at]));
    }
}

} // namespace tiebreak
