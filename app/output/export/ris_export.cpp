#include "app/output/export/ris_export.h"

#include "app/base/text.h"
#include "app/query/record_fields.h"
#include "app/source/formats/ris_tags.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace tiebreak {
namespace {

constexpr std::string_view decisionPrefix = "Tiebreak: ";

Values textsOf(const Json& value)
{
    Values texts;
    for (const Json& item : value)
        texts.push_back(scalarText(item));
    return texts;
}

std::string referenceType(const Json& record)
{
    static const std::map<std::string, std::string> types{{"book", "BOOK"},         {"book-chapter", "CHAP"},
                                                          {"dissertation", "THES"}, {"report", "RPRT"},
                                                          {"dataset", "DATA"},      {"preprint", "UNPB"}};
    std::string stated = scalarText(member(member(record, otherRisTags), "TY"));
    const auto found = types.find(scalarText(member(record, "type")));
    if (!stated.empty())
        return stated;
    return found == types.end() ? "JOUR" : found->second;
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
            const auto present = std::ranges::find_if(
                candidates, [&](const std::string& path) { return snapshot->index->table().has(path); });
            if (present != candidates.end())
                fields_.emplace(key, std::pair(*present, sourceField(snapshot, *present)));
        }
    }

    std::string reference(Row row)
    {
        const Json record = parseJson(reader_.read(row));
        std::string text;
        const auto add = [&](std::string_view tag, const Values& values) {
            for (std::string value : values) {
                std::ranges::replace_if(value, [](char c) { return c >= 0 && c < ' '; }, ' ');
                if (!value.empty())
                    text.append(tag).append("  - ").append(value).append("\r\n");
            }
        };
        add("TY", {referenceType(record)});
        for (const RisField& field : risFields)
            add(field.tags.front(), valuesOf(field, record, row));
        for (const auto& item : member(record, otherRisTags).items()) {
            if (item.key().size() == 2 && item.key() != "TY" && item.key() != "ER")
                add(item.key(), textsOf(item.value()));
        }
        return text + "ER  - \r\n\r\n";
    }

private:
    Values valuesOf(const RisField& field, const Json& record, Row row) const
    {
        if (field.key == "id")
            return textsOf(valueAt(record, snapshot_->codebook().idField));
        Values values;
        if (const auto found = fields_.find(field.key); found != fields_.end()) {
            // Read the list from the record itself, because the index keeps a repeated author only once.
            const Json& listed = member(record, found->second.first);
            values = listed.is_array() && std::ranges::all_of(listed, &Json::is_string)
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
        if (field.key == "keywords")
            addDecisions(row, values);
        return values;
    }

    void addDecisions(Row row, Values& keywords) const
    {
        const Codebook& codebook = snapshot_->codebook();
        const Form form = snapshot_->labels.at(row).finalForm(codebook);
        if (form.hasAnswers())
            std::erase_if(keywords, [](const std::string& keyword) { return keyword.starts_with(decisionPrefix); });
        for (const QuestionIndex index : codebook.displayOrder) {
            const Question& question = codebook.questions[index];
            const std::string lead = std::string(decisionPrefix) + question.key + '=';
            if (!form.answer(index).isAnswered() || !applies(codebook, form, index))
                continue;
            if (form.answer(index).chosen().empty())
                keywords.push_back(lead + "none");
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
