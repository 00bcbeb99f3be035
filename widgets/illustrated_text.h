#pragma once

#include <QImage>
#include <QString>

#include <vector>

class QTextDocument;

namespace tiebreak {

/// HTML whose images, named "plot:0" and up, are SVG drawings. It may be made and printed on any thread.
class IllustratedText {
public:
    IllustratedText(QString html, const std::vector<QByteArray>& drawings);

    void fill(QTextDocument& document) const;
    /// Returns the text as a PDF file with A4 pages.
    QByteArray toPdf(const QString& title) const;

private:
    QString html_;
    std::vector<QImage> images_;
};

} // namespace tiebreak
