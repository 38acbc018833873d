#pragma once

#include <QProcessEnvironment>
#include <QStringList>

namespace sw {

struct Language {
    QString code;
    QString name; ///< In that language.
};

/// English, in which the source is written, comes first.
const QList<Language> &languages();

/// The code of the first of ours among STACKWRIGHT_LANGUAGE, `setting` and the locale's languages, or "en".
QString chooseLanguage(const QProcessEnvironment &environment, const QString &setting = {});

/// Makes tr(), Qt's own texts and the system's error texts speak that language. Call it once, after the
/// application is made and before anything is translated: tables keep their texts.
void useLanguage(const QString &code);
/// English, with numbers and dates that depend on no locale, for output that programs read.
void useNeutralLanguage();
bool isTranslated();

/// While it lives, tr() gives English on this thread. Do not hold it across a co_await.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)
};

} // namespace sw
