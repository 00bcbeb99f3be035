#pragma once

#include <QXmlStreamReader>

#include <functional>

namespace tiebreak {

/// Reads XML that arrives in pieces. It fetches nothing, and refuses a file that declares entities or nests too deeply.
class XmlStream : public QXmlStreamReader {
public:
    /// `more` appends the next piece, and returns false at the end.
    explicit XmlStream(std::function<bool(std::string&)> more) : more_(std::move(more)) {}

    /// Moves to the next token. Returns false at the end, and at an error, which hasError() then reports.
    bool advance();
    /// Returns the text within the element that has just begun, and moves to its end.
    QString takeText();
    QString attribute(const char* name) const;
    /// The number of elements that are open.
    int depth() const { return depth_; }

private:
    std::function<bool(std::string&)> more_;
    int depth_ = 0;
    bool hasRoot_ = false;
};

} // namespace tiebreak
