; Installs Regency Whist for one user, with no administrator. installer.py defines the names in capitals.
; The player's data is in %LOCALAPPDATA%\regency-whist, which nothing here touches.
Target ${TARGET}
SetCompressor ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!define GAME "Regency Whist"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\RegencyWhist"

Name "${GAME}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\${GAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "${GAME} ${VERSION}"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\whist.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows chooses among these by its own language.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
LangString StillOpen ${LANG_ENGLISH} "${GAME} is open. Close it, and then try again."
LangString StillOpen ${LANG_FRENCH} "${GAME} est ouvert. Fermez-le, puis recommencez."
LangString StillOpen ${LANG_GERMAN} "${GAME} ist geöffnet. Schließen Sie es und versuchen Sie es noch einmal."
LangString StillOpen ${LANG_SPANISH} "${GAME} está abierto. Ciérrelo y vuelva a intentarlo."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=${LANG_ENGLISH} ProductName "${GAME}"
VIAddVersionKey /LANG=${LANG_ENGLISH} FileDescription "${GAME}"
VIAddVersionKey /LANG=${LANG_ENGLISH} FileVersion "${VERSION}"
VIAddVersionKey /LANG=${LANG_ENGLISH} LegalCopyright "The ${GAME} maintainers"

; A program that is running cannot be opened for writing.
!macro AwaitTheEndOf PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what was installed, as the player may have put other things in the folder.
!macro RemoveTheGame
  !insertmacro AwaitTheEndOf whist.exe
  !insertmacro AwaitTheEndOf whist.com
  ${If} ${FileExists} "$INSTDIR\whist.exe"
  ${OrIf} ${FileExists} "$INSTDIR\_internal\base_library.zip"  ; as a virus scanner may have taken the program
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\LICENSE"
    Delete "$INSTDIR\whist.com"
    Delete "$INSTDIR\whist.exe"
  ${EndIf}
!macroend

Section Install
  !insertmacro RemoveTheGame  ; or a library of an older version might be loaded
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${GAME}.lnk" "$INSTDIR\whist.exe"

  WriteRegStr HKCU "${LISTING}" DisplayName "${GAME}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\whist.exe"
  WriteRegStr HKCU "${LISTING}" Publisher "The ${GAME} maintainers"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveTheGame
  Delete "$SMPROGRAMS\${GAME}.lnk"
  DeleteRegKey HKCU "${LISTING}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
