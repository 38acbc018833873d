#include "model/convert/Draft.h"

#include "model/Translation.h"
#include "model/convert/NodeText.h"
#include "model/convert/Passes.h"
#include "model/stack/DocumentReader.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace sw::convert {
namespace {

constexpr qsizetype longestDraftName = 60;

/// With links resolved as far as it exists, since `..` in a path leaves the folder that a link leads to.
QString realPath(const QString &path)
{
    QString known = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    QString rest;
    while (!QFileInfo(known).isDir() && QFileInfo(known).path() != known) {
        rest.prepend('/' + QFileInfo(known).fileName());
        known = QFileInfo(known).path();
    }
    return QDir::cleanPath(QFileInfo(known).canonicalFilePath() + rest);
}

} // namespace

QString Omission::mark() const
{
    const QString where =
        QFileInfo(place.file).fileName() + (place.line > 0 ? ':' + QString::number(place.line) : "");
    return where.isEmpty() ? Tr::tr("LEFT OUT: %1. %2").arg(what, why)
                           : Tr::tr("LEFT OUT: %1 (%2). %3").arg(what, where, why);
}

QString DraftFile::pathTo(const QString &target) const
{
    if (target == "~" || target.startsWith("~/"))
        return target;
    const QString relative = QDir(realPath(QFileInfo(path).path())).relativeFilePath(realPath(target));
    return relative.isEmpty() ? QStringLiteral(".") : relative;
}

Node *DraftFile::section(const QString &name)
{
    const QHash<QString, Node *> sections{{"variables", &variables},
                                          {"environments", &environments},
                                          {"locals", &locals},
                                          {"resources", &resources},
                                          {"outputs", &outputs}};
    return sections.value(name);
}

QByteArray DraftFile::text() const
{
    Node root = Node::map({{"stackwright", Node::plain("1")}});
    root.comment = (comment.trimmed() + '\n' + settings.marks.join('\n')).trimmed();
    root.members.insert(root.members.end(), settings.members.begin(), settings.members.end());
    for (const auto &[name, part] : {std::pair{"variables", &variables},
                                     {"environments", &environments},
                                     {"locals", &locals},
                                     {"resources", &resources},
                                     {"outputs", &outputs}}) {
        if (!part->members.empty() || !part->marks.isEmpty() || part == &resources)
            root.set(name, *part).form = Node::Form::Map;
    }
    return yamlText(root);
}

Draft::Draft(const QString &outPath, const QString &name)
{
    static const QRegularExpression odd(R"([^\p{L}\p{N}_-]+)");
    static const QRegularExpression ends("^[-_]+|[-_]+$");
    const QString tidy =
        name.normalized(QString::NormalizationForm_C).replace(odd, "-").left(longestDraftName).remove(ends);
    m_files.push_back({.path = QDir::cleanPath(QFileInfo(outPath).absoluteFilePath())});
    stack().settings.set("name", Node::literal(tidy.isEmpty() ? "imported" : tidy));
}

DraftFile &Draft::addModule(const QString &name)
{
    const QFileInfo out(stack().path);
    // On Windows these name devices, whatever the suffix.
    QStringList taken{"aux", "con", "nul", "prn"};
    for (const char digit : QByteArrayView("0123456789"))
        taken << QString("com") + digit << QString("lpt") + digit;
    for (auto file = std::next(m_files.begin()); file != m_files.end(); ++file)
        taken += QFileInfo(file->path).completeBaseName();
    // In lower case, for file systems that tell no cases apart.
    const QString base = freeKey(name.left(longestDraftName).toLower(), taken);
    return m_files.emplace_back(
        DraftFile{.path = out.dir().filePath(out.completeBaseName() + "-modules/" + base + ".yaml")});
}

DraftFile *Draft::calleeOf(const DraftFile &caller, const Node &resource)
{
    const Node *source = resource.find("source");
    if (!source)
        return nullptr;
    const QString path = QDir::cleanPath(QFileInfo(caller.path).dir().filePath(source->text));
    const auto found = std::ranges::find(m_files, path, &DraftFile::path);
    return found == m_files.end() ? nullptr : &*found;
}

void Draft::leaveOut(Node &holder, const Omission &omission)
{
    if (const QString mark = omission.mark(); !holder.marks.contains(mark))
        holder.marks += mark;
    if (!m_skipped.contains(omission))
        m_skipped += omission;
}

void Draft::warn(const Diagnostic &warning)
{
    m_warnings += warning;
}

Result<Conversion> Draft::finish()
{
    withholdSecrets(*this);
    if (const Status valid = leaveOutInvalid(*this); !valid)
        return valid.diagnostics();
    Conversion conversion{.skipped = m_skipped, .warnings = tidied(m_warnings)};
    for (const DraftFile &file : m_files) {
        conversion.files += WrittenFile{file.path, file.text()};
        conversion.converted += int(file.resources.members.size());
    }
    return conversion;
}

QString freeKey(const QString &wanted, const QStringList &taken)
{
    static const QRegularExpression odd("[^A-Za-z0-9_-]+");
    static const QStringList keywords{"true", "false", "null", "for", "if", "in"};
    QString base = QString(wanted).replace(odd, "_");
    if (base.isEmpty() || base.front().isDigit() || base.startsWith('-') || isUsersKey(base))
        base.prepend('_');
    if (reservedRoots().contains(base) || keywords.contains(base))
        base += '_';
    QString key = base;
    for (int number = 2; taken.contains(key); ++number)
        key = base + '_' + QString::number(number);
    return key;
}

} // namespace sw::convert
