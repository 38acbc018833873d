#include "services/exchange/StackOptions.h"

#include <QDir>
#include <QFileInfo>

namespace sw {

QString StackOptions::statePath() const
{
    return stateDirectory.isEmpty() ? QFileInfo(file).dir().filePath(".stackwright") : stateDirectory;
}

} // namespace sw
