#include "app/source/formats/formats.h"

#include "app/base/text.h"
#include "app/source/formats/messages.h"

namespace tiebreak {
namespace {

/// JSON that cannot be read in place, because it is packed or has to be decoded.
class PackedJson : public Format {
public:
    const char* name() const override { return "JSON"; }
    bool recognizes(Input& input) const override { return looksLikeJson(input.head); }

    void read(Input& input, RecordSink& sink) const override
    {
        for (std::string text; input.lines.takeText(text); text.clear())
            sink.json(text);
    }
};

/// The first format that recognizes a file reads it, so the most lenient formats come last.
const auto& allFormats()
{
    static const PackedJson json;
    static const std::array<const Format*, 11> formats{
        &parquetFormat(),   &excelFormat(),        &json,
        &pubmedXmlFormat(), &endnoteXmlFormat(),   &risFormat(),
        &medlineFormat(),   &webOfScienceFormat(), &endnoteTaggedFormat(),
        &bibtexFormat(),    &csvFormat()};
    return formats;
}

/// Names a kind of file that is never read. It is empty for text, and for the binary formats that are.
Message describeForeign(std::string_view head)
{
    if (head.starts_with("PAR1") || head.starts_with("PARE") || head.starts_with("PK\x03\x04") || looksLikeJson(head))
        return {};
    if (trimmed(withoutByteOrderMark(head)).empty())
        return msg::emptyFile();
    if (head.starts_with("%PDF"))
        return msg::pdfFile();
    if (head.starts_with("\xd0\xcf\x11\xe0"))
        return msg::oldOrLockedWorkbook();
    if (head.starts_with("SQLite format 3"))
        return msg::databaseFile();
    return std::ranges::count(head, '\0') > 1 + std::ssize(head) / 1000 ? msg::binaryFile() : Message();
}

void readWithFirstFormat(Input& input, RecordSink& sink)
{
    Message foreign = describeForeign(input.head);
    for (const Format* format : allFormats()) {
        if (foreign.isEmpty() && format->recognizes(input)) {
            input.facts.format = QString::fromUtf8(format->name());
            format->read(input, sink);
            return;
        }
    }
    if (foreign.isEmpty())
        foreign = trimmed(withoutByteOrderMark(input.head)).starts_with('<') ? msg::markupFile() : msg::plainTextFile();
    throw Error(foreign.followedBy(msg::supportedFormats()));
}

} // namespace

bool looksLikeJson(std::string_view head)
{
    const std::string_view text = trimmed(withoutByteOrderMark(head));
    if (text.starts_with('['))
        return text.size() == 1 ||
               std::string_view("{[]\"").find(trimmed(text.substr(1)).front()) != std::string_view::npos;
    // The first line may be the tail of a record, where a file was cut in pieces.
    return text.starts_with('{') ||
           (text.find("\n{\"") != std::string_view::npos && text.find('\0') == std::string_view::npos);
}

void readRecords(const QFileDevice& file, const Reading& reading, const Progress& progress, RecordSink& sink,
                 FileFacts& facts)
{
    constexpr std::size_t headSize = 1U << 16U;
    TextStream stream(file, reading, progress, facts);
    std::string start;
    while (start.size() < headSize && stream.readInto(start)) {
    }
    const std::string head = start.substr(0, headSize);
    LineReader lines(std::move(start), stream);
    Input input{file, reading, progress, lines, head, facts};
    try {
        readWithFirstFormat(input, sink);
    } catch (const Error&) {
        if (stream.damage().isEmpty())
            throw;
    }
    if (!stream.damage().isEmpty())
        sink.loss(0, stream.damage());
    if (!stream.doubt().isEmpty())
        sink.problem(0, stream.doubt());
}

} // namespace tiebreak
