#pragma once

#include "app/source/formats/lines.h"
#include "app/source/formats/text_stream.h"

namespace tiebreak {

/// Receives what a format reads, in the order of the file.
class RecordSink {
public:
    RecordSink() = default;
    virtual ~RecordSink() = default;
    Q_DISABLE_COPY_MOVE(RecordSink)

    /// `json` is one object on one line. `line` is where the record begins in the file, or its row in a sheet.
    virtual void record(std::uint64_t line, std::string_view json) = 0;
    /// Takes the next piece of a file that is JSON already.
    virtual void json(std::string_view text) = 0;
    virtual void problem(std::uint64_t line, const Message& message) = 0;
    /// Reports a problem because of which a part of the file was left out.
    virtual void loss(std::uint64_t line, const Message& message) = 0;
};

/// A file that is being read.
struct Input {
    const QFileDevice& file;
    const Reading& reading;
    const Progress& progress;
    /// Its text, unpacked and decoded. A format may look ahead in it while it recognizes the file.
    LineReader& lines;
    /// The first 64 KiB of that text.
    std::string_view head;
    FileFacts& facts;
};

/// One kind of file. formats.cpp lists them all.
class Format {
public:
    Format() = default;
    virtual ~Format() = default;
    Q_DISABLE_COPY_MOVE(Format)

    /// A proper name, which is not translated.
    virtual const char* name() const = 0;
    /// Whether the file is in this format. The test may peek at lines, but must not skip any.
    virtual bool recognizes(Input& input) const = 0;
    /// Throws Error if the file as a whole cannot be read.
    virtual void read(Input& input, RecordSink& sink) const = 0;
};

const Format& parquetFormat();
const Format& excelFormat();
const Format& pubmedXmlFormat();
const Format& endnoteXmlFormat();
const Format& risFormat();
const Format& medlineFormat();
const Format& webOfScienceFormat();
const Format& endnoteTaggedFormat();
const Format& bibtexFormat();
const Format& csvFormat();

} // namespace tiebreak
