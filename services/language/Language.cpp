#include "services/language/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <algorithm>
#include <clocale>

namespace sw {
namespace {

constexpr const char *english = "en";
constexpr const char *ownCatalogs = ":/translations";

thread_local int englishScopes = 0;

/// A translator that is silent within an InEnglish.
class ForeignCatalog final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *disambiguation,
                      int n) const override
    {
        return englishScopes > 0 ? QString() : QTranslator::translate(context, source, disambiguation, n);
    }
};

template <typename Catalog>
bool installCatalog(const QString &name, const QString &folder)
{
    auto *catalog = new Catalog(QCoreApplication::instance());
    return catalog->load(name + ".qm", folder) && QCoreApplication::installTranslator(catalog);
}

bool &translatedFlag()
{
    static bool translated = false;
    return translated;
}

/// As gettext reads them, so that LC_ALL=C gives a script English here as it does everywhere.
QStringList localeLanguages(const QProcessEnvironment &environment)
{
    QStringList locales{environment.value("LC_ALL"), environment.value("LC_MESSAGES"),
                        environment.value("LANG")};
    locales.removeAll(QString());
    const QString locale = locales.value(0);
    if (locale == u"C" || locale == u"POSIX")
        return {};
    const QStringList preferred = environment.value("LANGUAGE").split(':', Qt::SkipEmptyParts);
    return preferred + (locale.isEmpty() ? QLocale::system().uiLanguages() : QStringList{locale});
}

void keepSystemErrorsEnglish()
{
#ifdef LC_MESSAGES
    std::setlocale(LC_MESSAGES, "C"); // NOLINT(concurrency-mt-unsafe): before any other thread starts.
#endif
}

} // namespace

const QList<Language> &languages()
{
    static const QList<Language> all{{english, "English"}, {"de", "Deutsch"}, {"fr", "Français"}};
    return all;
}

QString chooseLanguage(const QProcessEnvironment &environment, const QString &setting)
{
    static const QRegularExpression afterLanguage("[-_.@]");
    const QStringList wishes =
        QStringList{environment.value("STACKWRIGHT_LANGUAGE"), setting} + localeLanguages(environment);
    for (const QString &wish : wishes) {
        QString code = wish.section(afterLanguage, 0, 0).toLower();
        if (code == u"c")
            break;
        if (std::ranges::find(languages(), code, &Language::code) != languages().end())
            return code;
    }
    return english;
}

void useLanguage(const QString &code)
{
    // It holds the singulars and plurals, and answers last.
    installCatalog<QTranslator>("stackwright_en", ownCatalogs);
    translatedFlag() = code != english && installCatalog<ForeignCatalog>("stackwright_" + code, ownCatalogs);
    if (!isTranslated())
        return keepSystemErrorsEnglish();

    // Qt's deployment tools merge qtbase_de.qm into qt_de.qm.
    const QString qtCatalogs = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    if (!installCatalog<ForeignCatalog>("qtbase_" + code, qtCatalogs))
        installCatalog<ForeignCatalog>("qt_" + code, qtCatalogs);
    // A system that speaks the language keeps its own country's formats.
    if (const QLocale locale(code); locale.language() != QLocale().language())
        QLocale::setDefault(locale);
}

void useNeutralLanguage()
{
    useLanguage(english);
    QLocale::setDefault(QLocale::c());
}

bool isTranslated()
{
    return translatedFlag();
}

InEnglish::InEnglish()
{
    ++englishScopes;
}

InEnglish::~InEnglish()
{
    --englishScopes;
}

} // namespace sw
