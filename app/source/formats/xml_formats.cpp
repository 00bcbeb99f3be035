// PubMed's and EndNote's XML. A value's tag is its element's name after that of its parent.
#include "app/base/text.h"
#include "app/source/formats/format.h"
#include "app/source/formats/messages.h"
#include "app/source/formats/tagged_record.h"
#include "app/source/formats/xml_stream.h"

namespace tiebreak {
namespace {

bool isInlineMarkup(const XmlStream& xml)
{
    static const QStringList names{"style", "i", "b", "u", "sub", "sup", "math", "DispFormula"};
    return names.contains(xml.name());
}

class XmlFormat : public Format {
public:
    bool recognizes(Input& input) const override
    {
        return trimmed(withoutByteOrderMark(input.head)).starts_with('<') && hasMark(input.head);
    }

    void read(Input& input, RecordSink& sink) const override
    {
        // Text that has been decoded must not be decoded again by what its declaration says.
        bool isAtStart = true;
        XmlStream xml([&](std::string& piece) {
            const bool hasMore = input.lines.takeText(piece);
            if (std::exchange(isAtStart, false)) {
                piece.erase(0, piece.find('<'));
                if (input.facts.encoding != "UTF-8" && piece.starts_with("<?xml"))
                    piece.erase(0, piece.find('>') + 1);
            }
            return hasMore;
        });
        TaggedRecord record(key());
        while (xml.advance()) {
            if (!xml.isStartElement() || !isRecord(xml.name()))
                continue;
            const auto line = static_cast<std::uint64_t>(xml.lineNumber());
            readElement(xml, {}, [&](Tagged tagged) { record.add(line, std::move(tagged)); });
            if (xml.hasError())
                break;
            if (!record.isEmpty())
                sink.record(line, record.take());
        }
        if (xml.hasError())
            sink.loss(xml.lineNumber(), msg::brokenXml(xml.errorString()));
    }

protected:
    using Take = std::function<void(Tagged)>;

    /// The format's key in resources/formats/names.json.
    virtual const char* key() const = 0;
    virtual bool hasMark(std::string_view head) const = 0;
    virtual bool isRecord(QStringView name) const = 0;
    /// Reads the element that has just begun, if it needs more than its text. Returns whether it did.
    virtual bool readSpecial(XmlStream& xml, const std::string& tag, const Take& take) const = 0;

    /// `name` is that of the element that has just begun. It is empty for the record itself.
    QString readElement(XmlStream& xml, const std::string& name, const Take& take) const
    {
        QString text;
        for (const int inside = xml.depth(); xml.advance() && xml.depth() >= inside;) {
            if (xml.isCharacters() && std::cmp_less(text.size(), largestRecord)) {
                text += xml.text();
            } else if (xml.isStartElement() && isInlineMarkup(xml)) {
                text += xml.takeText();
            } else if (xml.isStartElement()) {
                const std::string child = xml.name().toString().toStdString();
                const std::string tag = name.empty() ? child : (name + '/').append(child);
                if (!readSpecial(xml, tag, take))
                    take({tag, readElement(xml, child, take).toStdString()});
            }
        }
        return text.simplified();
    }
};

class PubmedXml : public XmlFormat {
    const char* name() const override { return "PubMed XML"; }
    const char* key() const override { return "pubmed"; }
    bool hasMark(std::string_view head) const override { return head.find("PubmedArticle") != std::string_view::npos; }
    bool isRecord(QStringView name) const override { return name == u"PubmedArticle" || name == u"PubmedBookArticle"; }

    bool readSpecial(XmlStream& xml, const std::string& tag, const Take& take) const override
    {
        const QString element = xml.name().toString();
        if (element == "ReferenceList" || element == "CommentsCorrectionsList" || element == "History") {
            // These hold the ids and dates of other works and events.
            xml.takeText();
        } else if (element == "ArticleId" || element == "ELocationID") {
            const QString kind = xml.attribute(element == "ArticleId" ? "IdType" : "EIdType");
            take({tag + '/' + kind.toStdString(), xml.takeText().simplified().toStdString()});
        } else if (element == "AbstractText") {
            const QString label = xml.attribute("Label");
            take({tag, ((label.isEmpty() ? label : label + ": ") + xml.takeText()).simplified().toStdString()});
        } else if (element == "Author") {
            std::string person;
            readElement(xml, {}, [&](const Tagged& part) {
                if (part.tag == "LastName" || part.tag == "ForeName" || part.tag == "CollectiveName")
                    person.append(person.empty() ? "" : ", ").append(part.value);
            });
            take({tag, person});
        } else {
            return false;
        }
        return true;
    }
};

class EndnoteXml : public XmlFormat {
    const char* name() const override { return "EndNote XML"; }
    const char* key() const override { return "endnote_xml"; }
    bool isRecord(QStringView name) const override { return name == u"record"; }

    bool hasMark(std::string_view head) const override
    {
        return head.find("<xml>") != std::string_view::npos && head.find("<records") != std::string_view::npos;
    }

    bool readSpecial(XmlStream& xml, const std::string& tag, const Take& take) const override
    {
        if (tag != "ref-type")
            return false;
        take({tag, xml.attribute("name").toStdString()});
        xml.takeText();
        return true;
    }
};

} // namespace

const Format& pubmedXmlFormat()
{
    static const PubmedXml format;
    return format;
}

const Format& endnoteXmlFormat()
{
    static const EndnoteXml format;
    return format;
}

} // namespace tiebreak
