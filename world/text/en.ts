import bracket from '../../assets/text/en/bracket.json';
import coach from '../../assets/text/en/coach.json';
import company from '../../assets/text/en/company.json';
import controls from '../../assets/text/en/controls.json';
import cover from '../../assets/text/en/cover.json';
import devices from '../../assets/text/en/devices.json';
import drills from '../../assets/text/en/drills.json';
import faults from '../../assets/text/en/faults.json';
import finesse from '../../assets/text/en/finesse.json';
import hall from '../../assets/text/en/hall.json';
import journey from '../../assets/text/en/journey.json';
import ladder from '../../assets/text/en/ladder.json';
import lesson from '../../assets/text/en/lesson.json';
import looks from '../../assets/text/en/looks.json';
import menus from '../../assets/text/en/menus.json';
import names from '../../assets/text/en/names.json';
import opponents from '../../assets/text/en/opponents.json';
import order from '../../assets/text/en/order.json';
import profile from '../../assets/text/en/profile.json';
import room from '../../assets/text/en/room.json';
import stage from '../../assets/text/en/stage.json';
import tournament from '../../assets/text/en/tournament.json';
import versus from '../../assets/text/en/versus.json';
import voice from '../../assets/text/en/voice.json';
import wall from '../../assets/text/en/wall.json';
import wardrobe from '../../assets/text/en/wardrobe.json';

export const en = {
  ...bracket,
  ...coach,
  ...company,
  ...controls,
  ...cover,
  ...devices,
  ...drills,
  ...faults,
  ...finesse,
  ...hall,
  ...journey,
  ...ladder,
  ...lesson,
  ...looks,
  ...menus,
  ...names,
  ...opponents,
  ...order,
  ...profile,
  ...room,
  ...stage,
  ...tournament,
  ...versus,
  ...voice,
  ...wall,
  ...wardrobe,
};
