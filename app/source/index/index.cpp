#include "app/source/index/index.h"

#include "app/base/json/repair.h"
#include "app/base/text.h"
#include "app/source/index/blind_record.h"
#include "app/source/index/recoding.h"
#include "app/source/index/teacher_columns.h"
#include "app/source/messages.h"

namespace tiebreak {
namespace {

constexpr std::size_t mostProblemsListed = 10000;

std::uint32_t fileOf(const Table& table, Row row)
{
    return static_cast<std::uint32_t>(table.word(columns::file, row));
}

/// Whether the warning is about a class that has been added to the codebook since.
bool isMended(const Message& warning, const Codebook& codebook)
{
    return std::ranges::any_of(codebook.questions, [&](const Question& question) {
        const std::optional<QString> label = unknownLabelIn(warning, question);
        return label && question.findClass(label->toStdString());
    });
}

} // namespace

Index::Parsed::Parsed(const std::vector<Segment>& segments, const std::vector<SourceFile>& files, const IndexPlan& plan)
    : table(segments), ids(table)
{
    for (std::size_t segment = 0; segment < segments.size(); ++segment) {
        problemCount += segments[segment].unlistedProblems;
        for (Problem problem : segments[segment].problems) {
            problem.row += table.firstRow(segment);
            list(std::move(problem));
        }
    }
    for (const auto& [row, number] : ids.repeats()) {
        // The searches of a screening review are bound to share ids.
        if (plan.codebook->screening)
            break;
        list({files[fileOf(table, row)].path, table.word(columns::line, row),
              msg::repeatedId(table.view(columns::id, row), ids.uniqueId(row)), false, row});
    }
    for (const Layer& layer : plan.layers) {
        for (Problem problem : layer.index->problems()) {
            problem.row = table.rowCount();
            if (problem.skipped || problem.line == 0)
                list(std::move(problem));
        }
    }
    std::ranges::stable_sort(problems, {}, &Problem::row);
}

void Index::Parsed::list(Problem problem)
{
    ++problemCount;
    hasSkipped = hasSkipped || problem.skipped;
    if (problem.line == 0 && !problems.empty() && problems.back().located() == problem.located())
        --problemCount;
    else if (problems.size() < mostProblemsListed * (problem.skipped ? 2 : 1))
        problems.push_back(std::move(problem));
}

Index::Index(const IndexPlan& plan, std::vector<SourceFile> files, const std::vector<Segment>& segments)
    : source_(plan.source),
      codebook_(plan.codebook),
      files_(std::move(files)),
      layers_(plan.layers),
      parsed_(std::make_shared<const Parsed>(segments, files_, plan)),
      indexedCodebook_(plan.codebook)
{
}

std::vector<Problem> Index::problems() const
{
    // A warning may quote a teacher's answer.
    std::vector<Problem> problems = isBlind() ? std::vector<Problem>() : parsed_->problems;
    std::erase_if(problems, [this](const Problem& problem) { return isMended(problem.message, *codebook_); });
    for (Problem& problem : problems) {
        if (const Shift* shift = shiftBefore(problem.row); shift && files_[shift->file].path == problem.file)
            problem.line += shift->linesSoFar;
    }
    return problems;
}

std::vector<Message> Index::warningsOf(Row row) const
{
    std::vector<Message> warnings;
    const auto& all = parsed_->problems;
    for (auto at = std::ranges::lower_bound(all, row, {}, &Problem::row); at != all.end() && at->row == row; ++at) {
        if (!isBlind() && !at->skipped && at->line == table().word(columns::line, row) &&
            !isMended(at->message, *codebook_))
            warnings.push_back(at->message);
    }
    return warnings;
}

Answer Index::answer(Row row, QuestionIndex question, TeacherIndex teacher) const
{
    return Answer::fromCode(table().view(columns::answer(question, teacher), row));
}

std::vector<float> Index::scores(Row row, QuestionIndex question, TeacherIndex teacher) const
{
    std::vector<float> scores(codebook_->questions[question].scoreCount());
    for (ClassIndex index = 0; index < scores.size(); ++index)
        scores[index] = static_cast<float>(table().number(columns::score(question, teacher, index), row));
    return scores;
}

std::vector<Index::Shift>::const_iterator Index::firstShiftFrom(Row row) const
{
    return std::ranges::lower_bound(*shifts_, row, {}, [](const Shift& shift) { return shift.total.row; });
}

const Index::Shift* Index::shiftAt(Row row) const
{
    const auto found = firstShiftFrom(row);
    return found != shifts_->end() && found->total.row == row ? &*found : nullptr;
}

const Index::Shift* Index::shiftBefore(Row row) const
{
    const auto next = firstShiftFrom(row);
    return next == shifts_->begin() ? nullptr : &*std::prev(next);
}

Location Index::locate(Row row) const
{
    Location location{fileOf(table(), row), table().word(columns::offset, row), table().word(columns::length, row),
                      table().word(columns::line, row)};
    if (const Shift* shift = shiftBefore(row); shift && shift->file == location.file) {
        location.offset += shift->bytesSoFar;
        location.line += shift->linesSoFar;
    }
    if (const Shift* own = shiftAt(row))
        location.length += own->total.bytesAdded;
    return location;
}

std::string Index::read(Row row) const
{
    return RecordReader(*this).read(row);
}

RecordReader::RecordReader(const Index& index) : index_(index)
{
    for (const Layer& layer : index.layers())
        partners_.emplace_back(*layer.index);
}

std::string RecordReader::read(Row row)
{
    return read(row, false);
}

std::string RecordReader::readCompleted(Row row)
{
    return read(row, true);
}

std::string RecordReader::read(Row row, bool isCompleted)
{
    const Location location = index_.locate(row);
    std::string bytes = index_.files()[location.file].read(location.offset, location.length, text_);
    if ((isCompleted || text_->isConverted() || index_.isBlind()) && text_->dialect())
        bytes = text_->dialect()->completed(repairJson(bytes).text);
    for (std::size_t at = 0; at < partners_.size(); ++at) {
        if (const auto rowAfter = static_cast<Row>(index_.table().word(columns::partner(at), row)); rowAfter > 0) {
            bytes = index_.layers()[at].laidOver(asUtf8(bytes), asUtf8(partners_[at].readCompleted(rowAfter - 1)),
                                                 hasMissingWords());
        }
    }
    return index_.isBlind() ? blindRecord(index_, row, bytes) : std::move(bytes);
}

std::string_view Index::directLabels(Row row) const
{
    const Shift* shift = shiftAt(row);
    return shift && !isBlind() ? shift->total.directLabels : table().view(columns::directLabels, row);
}

std::vector<Row> Index::rowsWithLabels() const
{
    std::vector<Row> rows;
    rows.reserve(shifts_->size());
    for (const Shift& shift : *shifts_)
        rows.push_back(shift.total.row);
    for (const std::string_view name : {columns::directLabels, columns::cohortLabels}) {
        for (std::size_t segment = 0; segment < table().segmentCount(); ++segment) {
            const auto codes = table().column(name).chunks[segment].as<Code>();
            for (Row row = 0; row < codes.size(); ++row) {
                if (codes[row] != 0)
                    rows.push_back(table().firstRow(segment) + row);
            }
        }
    }
    if (!std::ranges::is_sorted(rows))
        std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

bool Index::isCurrent() const
{
    const auto isUnchanged = [](const Layer& layer) { return layer.index->isCurrent(); };
    return std::ranges::all_of(layers_, isUnchanged) &&
           std::ranges::equal(listSourceFiles(source_), files_, [](const QString& path, const SourceFile& file) {
               return path == file.path && platform::stampOf(path) == file.stamp;
           });
}

std::vector<const Rewrite*> Index::rewrites() const
{
    std::vector<const Rewrite*> all;
    all.reserve(shifts_->size());
    for (const Shift& shift : *shifts_)
        all.push_back(&shift.total);
    return all;
}

const Lookalikes& Index::lookalikes() const
{
    std::call_once(parsed_->lookalikesMade, [this] { parsed_->lookalikes.emplace(parsed_->table, *codebook_); });
    return parsed_->lookalikes.value();
}

IndexPtr Index::under(CodebookPtr amended) const
{
    auto next = std::make_shared<Index>(*this);
    next->ownTable_ = amended == indexedCodebook_
                          ? nullptr
                          : std::make_shared<const Table>(recodedTable(parsed_->table, *indexedCodebook_, *amended));
    next->codebook_ = std::move(amended);
    return next;
}

IndexPtr Index::blinded(CodebookPtr blindCodebook) const
{
    static constexpr std::array placing{columns::id,     columns::idHash, columns::contentHash, columns::file,
                                        columns::offset, columns::length, columns::line};
    auto blind = std::make_shared<Index>(*this);
    blind->isBlind_ = true;
    blind->ownTable_ = std::make_shared<const Table>(table().restricted([&](std::string_view name) {
        return std::ranges::count(placing, name) > 0 || name.starts_with(columns::numbered("partner", {})) ||
               blindCodebook->allowsBlind(name);
    }));
    blind->codebook_ = std::move(blindCodebook);
    return blind;
}

IndexPtr Index::rewritten(const std::map<std::uint32_t, SourceFile>& newFiles, const std::vector<Rewrite>& changes,
                          std::shared_ptr<const void> texts) const
{
    std::vector<Shift> shifts;
    shifts.reserve(shifts_->size() + changes.size());
    auto earlier = shifts_->begin();
    for (Rewrite change : changes) {
        for (; earlier != shifts_->end() && earlier->total.row < change.row; ++earlier)
            shifts.push_back(*earlier);
        if (earlier != shifts_->end() && earlier->total.row == change.row) {
            change.bytesAdded += earlier->total.bytesAdded;
            change.linesAdded += earlier->total.linesAdded;
            ++earlier;
        }
        shifts.push_back({change, files_.size() == 1 ? 0 : fileOf(table(), change.row)});
    }
    shifts.insert(shifts.end(), earlier, shifts_->end());

    const Shift* previous = nullptr;
    for (Shift& shift : shifts) {
        const bool sameFile = previous && previous->file == shift.file;
        shift.bytesSoFar = shift.total.bytesAdded + (sameFile ? previous->bytesSoFar : 0);
        shift.linesSoFar = shift.total.linesAdded + (sameFile ? previous->linesSoFar : 0);
        previous = &shift;
    }

    auto next = std::make_shared<Index>(*this);
    for (const auto& [number, file] : newFiles)
        next->files_[number] = file;
    next->shifts_ = std::make_shared<const std::vector<Shift>>(std::move(shifts));
    next->rewrittenTexts_.push_back(std::move(texts));
    return next;
}

IndexPtr Index::withoutFiles() const
{
    auto copy = std::make_shared<Index>(*this);
    copy->files_ = {};
    copy->layers_ = {};
    return copy;
}

} // namespace tiebreak
